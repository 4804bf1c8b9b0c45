package dev.sojourn.core.dungeon.offer;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Enemy;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.StageEvent;
import java.util.List;
import java.util.function.BiConsumer;

/** Calls the hooks of the powerups that players hold. An exception from a hook is logged. */
public final class Hooks {
  private final Powerups powerups;
  private final Sessions sessions;
  private final Attendance attendance;
  private final Fighters fighters;
  private long seconds;

  public Hooks(Powerups powerups, Sessions sessions, Attendance attendance, Fighters fighters) {
    this.powerups = powerups;
    this.sessions = sessions;
    this.attendance = attendance;
    this.fighters = fighters;
  }

  /** Forwards events of players inside runs to their powerups, until the handle is closed. */
  public Handle start(Events events, Scheduler scheduler) {
    Handles handles = new Handles();
    handles.add(events.on(PlayerEvent.Hurt.class, this::passWound));
    handles.add(events.on(StageEvent.MobHurt.class, this::passBlow));
    handles.add(events.on(StageEvent.MobDied.class, this::passKill));
    handles.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::passSecond));
    return handles;
  }

  /** Calls the removal hook of each powerup that the member holds. */
  public void remove(Player player, Member member) {
    powerups.boons(member.powerups()).forEach(boon -> call(player, boon, Powerup::onRemoved));
  }

  void grant(Player player, Boon boon) {
    call(player, boon, Powerup::onGranted);
  }

  private void passWound(PlayerEvent.Hurt wound) {
    dispatch(wound.player(), new PowerupEvent.DamageTaken(wound.amount()));
  }

  private void passBlow(StageEvent.MobHurt blow) {
    if (!fighters.isStriking()) {
      Enemy struck = fighters.enemy(blow.mob(), blow.attacker());
      dispatch(blow.attacker(), new PowerupEvent.DamageDealt(struck, blow.amount()));
    }
  }

  private void passKill(StageEvent.MobDied death) {
    death
        .killer()
        .ifPresent(
            by -> dispatch(by, new PowerupEvent.EnemyDefeated(fighters.enemy(death.mob(), by))));
  }

  private void passSecond() {
    PowerupEvent second = new PowerupEvent.SecondPassed(++seconds);
    for (Session session : sessions.all()) {
      attendance.online(session).forEach(player -> dispatch(player, second));
    }
  }

  private void dispatch(Player player, PowerupEvent event) {
    sessions
        .of(player.id())
        .filter(session -> attendance.present(session).contains(player))
        .flatMap(session -> session.member(player.id()))
        .map(member -> powerups.boons(member.powerups()))
        .orElse(List.of())
        .forEach(boon -> call(player, boon, (powerup, bearer) -> powerup.onEvent(bearer, event)));
  }

  private void call(Player player, Boon boon, BiConsumer<Powerup, Bearer> hook) {
    List<Player> present = sessions.of(player.id()).map(attendance::present).orElse(List.of());
    Bearer bearer = fighters.bearer(player, boon.level(), present);
    Guard.foreign("The powerup " + boon.powerup().id(), () -> hook.accept(boon.powerup(), bearer));
  }
}
