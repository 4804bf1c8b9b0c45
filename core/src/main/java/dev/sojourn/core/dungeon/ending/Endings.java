package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import java.util.UUID;

/** Resolves runs. Their members are then sent back by {@link Boundary}. */
public final class Endings {
  private final Sessions sessions;
  private final Runs runs;
  private final Attendance attendance;
  private final Payroll payroll;
  private final Honours honours;
  private final Hooks hooks;
  private final Events events;

  public Endings(
      Sessions sessions,
      Runs runs,
      Attendance attendance,
      Payroll payroll,
      Honours honours,
      Hooks hooks,
      Events events) {
    this.sessions = sessions;
    this.runs = runs;
    this.attendance = attendance;
    this.payroll = payroll;
    this.honours = honours;
    this.hooks = hooks;
    this.events = events;
  }

  /** Gives a run its ending, unless it has one or is gone. */
  public void end(UUID session, Ending how) {
    if (sessions.find(session).filter(Session::active).isPresent()) {
      sessions.change(session, change -> resolve(change, how));
    }
  }

  private void resolve(Change change, Ending how) {
    Session before = change.session();
    change.update(session -> session.ended(how));
    new RunEvent.SessionFinished(change.session(), how).follow(change, events);
    for (Player player : attendance.online(before)) {
      before.member(player.id()).ifPresent(member -> hooks.remove(player, member));
    }
    if (how == Ending.COMPLETED) {
      Definition dungeon = runs.of(before).orElseThrow().dungeon();
      honours.confer(change, dungeon);
      dungeon
          .credit()
          .reward()
          .ifPresent(reward -> payroll.pay(change, dungeon, "completion", reward));
    }
  }
}
