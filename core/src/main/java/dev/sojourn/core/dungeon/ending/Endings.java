package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.offer.Hooks;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.run.Victories;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Player;
import java.util.UUID;

/** Ends runs. Their members are then sent back by {@link Boundary}. */
public final class Endings {
  private final Sessions sessions;
  private final Runs runs;
  private final Attendance attendance;
  private final Payroll payroll;
  private final Victories victories;
  private final Hooks hooks;
  private final Events events;

  public Endings(
      Sessions sessions,
      Runs runs,
      Attendance attendance,
      Payroll payroll,
      Victories victories,
      Hooks hooks,
      Events events) {
    this.sessions = sessions;
    this.runs = runs;
    this.attendance = attendance;
    this.payroll = payroll;
    this.victories = victories;
    this.hooks = hooks;
    this.events = events;
  }

  /**
   * Ends a run, unless it has ended already or no longer exists. A won run always ends as
   * completed.
   */
  public void end(UUID session, Ending how) {
    if (sessions.find(session).filter(Session::active).isPresent()) {
      sessions.change(
          session, change -> resolve(change, change.session().isWon() ? Ending.COMPLETED : how));
    }
  }

  private void resolve(Change change, Ending how) {
    Session before = change.session();
    if (how == Ending.COMPLETED && !before.isWon()) {
      victories.award(change, runs.of(before).orElseThrow().dungeon());
    } else if (how == Ending.BROKEN) {
      payroll.refund(change);
    }
    change.update(session -> session.ended(how));
    new RunEvent.SessionFinished(change.session(), how).follow(change, events);
    for (Player player : attendance.online(before)) {
      before.member(player.id()).ifPresent(member -> hooks.remove(player, member));
    }
  }
}
