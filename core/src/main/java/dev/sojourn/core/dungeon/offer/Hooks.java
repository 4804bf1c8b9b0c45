package dev.sojourn.core.dungeon.offer;

import dev.sojourn.core.dungeon.powerup.Bearer;
import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.dungeon.powerup.Powerup;
import dev.sojourn.core.dungeon.powerup.PowerupEvent;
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
import dev.sojourn.core.stage.Vitals;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;

/** Calls the hooks of the powerups that players hold. One that throws is logged. */
public final class Hooks {
  private final Powerups powerups;
  private final Sessions sessions;
  private final Attendance attendance;
  private final Vitals vitals;

  public Hooks(Powerups powerups, Sessions sessions, Attendance attendance, Vitals vitals) {
    this.powerups = powerups;
    this.sessions = sessions;
    this.attendance = attendance;
    this.vitals = vitals;
  }

  /** Passes on what happens to players inside their runs, until closed. */
  public Handle start(Events events, Scheduler scheduler) {
    Handles handles = new Handles();
    handles.add(
        events.on(
            PlayerEvent.Hurt.class,
            hurt -> dispatch(hurt.player(), new PowerupEvent.DamageTaken(hurt.amount()))));
    handles.add(
        events.on(
            StageEvent.MobHurt.class,
            hit -> dispatch(hit.attacker(), new PowerupEvent.DamageDealt(hit.amount()))));
    handles.add(
        events.on(
            StageEvent.MobDied.class,
            death ->
                death.killer().ifPresent(by -> dispatch(by, new PowerupEvent.EnemyDefeated()))));
    handles.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::passSecond));
    return handles;
  }

  /** Ends what a member holds. */
  public void remove(Player player, Member member) {
    powerups.boons(member.powerups()).forEach(boon -> call(player, boon, Powerup::onRemoved));
  }

  void grant(Player player, Boon boon) {
    call(player, boon, Powerup::onGranted);
  }

  private void passSecond() {
    for (Session session : sessions.all()) {
      attendance.online(session).forEach(p -> dispatch(p, new PowerupEvent.SecondPassed()));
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
    Bearer bearer = new PlayerBearer(player, boon.level(), vitals);
    Guard.run("The powerup " + boon.powerup().id(), () -> hook.accept(boon.powerup(), bearer));
  }

  private record PlayerBearer(Player player, int level, Vitals vitals) implements Bearer {
    @Override
    public UUID id() {
      return player.id();
    }

    @Override
    public void heal(double amount) {
      vitals.heal(player, amount);
    }

    @Override
    public void affect(String effect, int level, int ticks) {
      vitals.affect(player, effect, level, ticks);
    }
  }
}
