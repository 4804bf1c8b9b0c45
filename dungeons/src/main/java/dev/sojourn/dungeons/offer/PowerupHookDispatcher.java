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
  private final RunRepository runRepository;
  private final RunMemberLookup runMemberLookup;
  private final PowerupEntityAdapter powerupEntityAdapter;
  private long seconds;

  public PowerupHookDispatcher(
      PowerupRegistry powerups,
      RunRepository runRepository,
      RunMemberLookup runMemberLookup,
      PowerupEntityAdapter powerupEntityAdapter) {
    this.powerups = powerups;
    this.runRepository = runRepository;
    this.runMemberLookup = runMemberLookup;
    this.powerupEntityAdapter = powerupEntityAdapter;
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
        .forEach(leveledPowerup -> call(player, leveledPowerup, Powerup::onRemoved));
  }

  void grant(Player player, LeveledPowerup leveledPowerup) {
    call(player, leveledPowerup, Powerup::onGranted);
  }

  private void onPlayerHurt(PlayerEvent.Hurt wound) {
    dispatch(wound.player(), new PowerupEvent.DamageTaken(wound.amount()));
  }

  private void onMobHurt(GameplayEvent.MobHurt blow) {
    if (!powerupEntityAdapter.isDealingDamage()) {
      Enemy struck = powerupEntityAdapter.enemy(blow.mob(), blow.attacker());
      dispatch(blow.attacker(), new PowerupEvent.DamageDealt(struck, blow.amount()));
    }
  }

  private void onMobDied(GameplayEvent.MobDied death) {
    death
        .killer()
        .ifPresent(by ->
            dispatch(
                by, new PowerupEvent.EnemyDefeated(powerupEntityAdapter.enemy(death.mob(), by))));
  }

  private void onSecond() {
    PowerupEvent second = new PowerupEvent.SecondPassed(++seconds);
    for (DungeonRun run : runRepository.all()) {
      runMemberLookup.online(run).forEach(player -> dispatch(player, second));
    }
  }

  private void dispatch(Player player, PowerupEvent event) {
    runRepository
        .of(player.id())
        .filter(run -> runMemberLookup.present(run).contains(player))
        .flatMap(run -> run.member(player.id()))
        .map(member -> powerups.atLevels(member.powerups()))
        .orElse(List.of())
        .forEach(leveledPowerup ->
            call(player, leveledPowerup, (powerup, bearer) -> powerup.onEvent(bearer, event)));
  }

  private void call(
      Player player, LeveledPowerup leveledPowerup, BiConsumer<Powerup, Bearer> hook) {
    List<Player> present =
        runRepository.of(player.id()).map(runMemberLookup::present).orElse(List.of());
    Bearer bearer = powerupEntityAdapter.bearer(player, leveledPowerup.level(), present);
    ExceptionGuard.runExternal(
        "The powerup " + leveledPowerup.powerup().id(),
        () -> hook.accept(leveledPowerup.powerup(), bearer));
  }
}
