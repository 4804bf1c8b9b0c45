package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Countdown;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.dungeon.session.Timeline;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.storage.GameTime;
import java.util.List;
import java.util.Optional;

/**
 * Ends a run when its time limit, its extraction or its abandonment time runs out. The time limit
 * applies during the extraction too.
 */
public final class Deadlines implements Projection {
  /** How often to store that a member of the run is still online, in ticks. */
  private static final int ATTEST_EVERY = 20 * Scheduler.TICKS_PER_SECOND;

  private final Sessions sessions;
  private final Attendance attendance;
  private final Endings endings;
  private final GameTime time;
  private final long patience;
  private final long launchedAt;
  private boolean attended;

  public Deadlines(
      Run run, Sessions sessions, Attendance attendance, Endings endings, GameTime time) {
    this.sessions = sessions;
    this.attendance = attendance;
    this.endings = endings;
    this.time = time;
    this.patience = run.dungeon().abandonAfter().toSeconds() * Scheduler.TICKS_PER_SECOND;
    this.launchedAt = time.now();
  }

  @Override
  public void tick(Session session, List<Player> present) {
    if (!session.active()) {
      return;
    }
    long now = time.now();
    Timeline timeline = session.timeline();
    boolean wasAttended = attended;
    attended = !attendance.online(session).isEmpty();
    long unattested = now - timeline.attendedAt();
    if (isOver(timeline.deadline(), now)) {
      endings.end(session.id(), Ending.TIMED_OUT);
    } else if (isOver(timeline.extraction(), now) && !present.isEmpty()) {
      endings.end(session.id(), Ending.COMPLETED);
    } else if (attended ? unattested >= ATTEST_EVERY : wasAttended) {
      sessions.change(session.id(), change -> change.update(s -> s.with(timeline.attended(now))));
    } else if (!attended && now - lastAttended(timeline) >= patience) {
      endings.end(session.id(), Ending.ABANDONED);
    }
  }

  /** Allows for members having stayed up to one interval past the stored time before a restart. */
  private long lastAttended(Timeline timeline) {
    return Math.clamp(launchedAt, timeline.attendedAt(), timeline.attendedAt() + ATTEST_EVERY);
  }

  private static boolean isOver(Optional<Countdown> countdown, long now) {
    return countdown.filter(running -> running.isOver(now)).isPresent();
  }
}
