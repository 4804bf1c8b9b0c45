package dev.sojourn.dungeons.offer;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Enemy;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.dungeons.powerup.LeveledPowerup;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunMember;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.List;
import java.util.function.BiConsumer;

/** Calls the hooks of the powerups that players hold. An exception from a hook is logged. */
public final class PowerupHookDispatcher {
  private final PowerupRegistry powerups;
  private final RunRepository runs;
  private final RunMemberLookup members;
  private final PowerupEntityAdapter adapter;
  private long seconds;

  public PowerupHookDispatcher(
      PowerupRegistry powerups,
      RunRepository runs,
      RunMemberLookup members,
      PowerupEntityAdapter adapter) {
    this.powerups = powerups;
    this.runs = runs;
    this.members = members;
    this.adapter = adapter;
  }

  /** Forwards events of players inside runs to their powerups, until the handle is closed. */
  public ResourceHandle start(EventBus events, Scheduler scheduler) {
    HandleGroup handles = new HandleGroup();
    handles.add(events.on(PlayerEvent.Hurt.class, this::onPlayerHurt));
    handles.add(events.on(GameplayEvent.MobHurt.class, this::onMobHurt));
    handles.add(events.on(GameplayEvent.MobDied.class, this::onMobDied));
    handles.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::onSecond));
    return handles;
  }

  /** Calls the removal hook of each powerup that the member holds. */
  public void remove(Player player, RunMember member) {
    powerups
        .atLevels(member.powerups())
        .forEach(leveled -> call(player, leveled, Powerup::onRemoved));
  }

  void grant(Player player, LeveledPowerup leveled) {
    call(player, leveled, Powerup::onGranted);
  }

  private void onPlayerHurt(PlayerEvent.Hurt wound) {
    dispatch(wound.player(), new PowerupEvent.DamageTaken(wound.amount()));
  }

  private void onMobHurt(GameplayEvent.MobHurt blow) {
    if (!adapter.isDealingDamage()) {
      Enemy struck = adapter.enemy(blow.mob(), blow.attacker());
      dispatch(blow.attacker(), new PowerupEvent.DamageDealt(struck, blow.amount()));
    }
  }

  private void onMobDied(GameplayEvent.MobDied death) {
    death
        .killer()
        .ifPresent(
            by -> dispatch(by, new PowerupEvent.EnemyDefeated(adapter.enemy(death.mob(), by))));
  }

  private void onSecond() {
    PowerupEvent second = new PowerupEvent.SecondPassed(++seconds);
    for (DungeonRun run : runs.all()) {
      members.online(run).forEach(player -> dispatch(player, second));
    }
  }

  private void dispatch(Player player, PowerupEvent event) {
    runs.of(player.id())
        .filter(run -> members.present(run).contains(player))
        .flatMap(run -> run.member(player.id()))
        .map(member -> powerups.atLevels(member.powerups()))
        .orElse(List.of())
        .forEach(
            leveled -> call(player, leveled, (powerup, bearer) -> powerup.onEvent(bearer, event)));
  }

  private void call(Player player, LeveledPowerup leveled, BiConsumer<Powerup, Bearer> hook) {
    List<Player> present = runs.of(player.id()).map(members::present).orElse(List.of());
    Bearer bearer = adapter.bearer(player, leveled.level(), present);
    ExceptionGuard.runExternal(
        "The powerup " + leveled.powerup().id(), () -> hook.accept(leveled.powerup(), bearer));
  }
}
