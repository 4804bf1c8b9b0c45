package dev.sojourn.dungeons.state;

import dev.sojourn.common.storage.Commit;
import java.util.function.UnaryOperator;

/**
 * One update to one run, and the commit that stores it. The run itself changes only after the
 * callback that received this has returned.
 */
public final class RunTransaction {
  private final Commit commit;
  private final long now;
  private DungeonRun run;

  RunTransaction(DungeonRun run, Commit commit, long now) {
    this.run = run;
    this.commit = commit;
    this.now = now;
  }

  /** The run, with the updates made so far. */
  public DungeonRun run() {
    return run;
  }

  public Commit commit() {
    return commit;
  }

  /** The game tick. */
  public long now() {
    return now;
  }

  public void update(UnaryOperator<DungeonRun> step) {
    run = step.apply(run);
  }

  public void updatePayments(UnaryOperator<RunPayments> step) {
    run = run.with(step.apply(run.payments()));
  }

  public void updateProgress(UnaryOperator<RunProgress> step) {
    run = run.with(step.apply(run.progress()));
  }
}
