package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.storage.Commit;
import java.util.function.UnaryOperator;

/**
 * One update to one run, and the commit that stores it. The run itself changes only after the
 * callback that received this has returned.
 */
public final class Change {
  private final Commit commit;
  private final long now;
  private Session session;

  Change(Session session, Commit commit, long now) {
    this.session = session;
    this.commit = commit;
    this.now = now;
  }

  /** The run, with the updates made so far. */
  public Session session() {
    return session;
  }

  public Commit commit() {
    return commit;
  }

  /** The game tick. */
  public long now() {
    return now;
  }

  public void update(UnaryOperator<Session> step) {
    session = step.apply(session);
  }

  public void record(UnaryOperator<Payments> step) {
    session = session.with(step.apply(session.payments()));
  }

  public void advance(UnaryOperator<Progress> step) {
    session = session.with(step.apply(session.progress()));
  }
}
