package dev.sojourn.bench.load;

import dev.sojourn.bench.measure.CodeNames;
import java.util.List;
import net.minestom.server.thread.TickSchedulerThread;

/**
 * Counts profiler samples of the tick by whose code they were in.
 *
 * @param own those in Sojourn's code, or in the JDK or a library that it called directly
 * @param caused those too in which it had called Minestom or MinestomPvP, for whatever purpose
 */
record TickSampleCounts(int samples, int own, int caused) {
  static final TickSampleCounts NONE = new TickSampleCounts(0, 0, 0);

  private static final String OURS = "dev.sojourn.";
  private static final List<String> KNOWN_PACKAGES =
      List.of(OURS, "net.minestom.", "io.github.togar2.");

  /** Minestom spins for the last 2 ms between ticks, which is no part of one. */
  private static final String BETWEEN_TICKS =
      CodeNames.method(TickSchedulerThread.class, "waitUntilNextTick");

  /** Counts a stack of {@code package.Class::method}, innermost first. */
  TickSampleCounts plus(List<String> stack) {
    if (stack.contains(BETWEEN_TICKS)) {
      return this;
    }
    List<Boolean> ours =
        stack.stream()
            .filter(frame -> KNOWN_PACKAGES.stream().anyMatch(frame::startsWith))
            .map(frame -> frame.startsWith(OURS))
            .toList();
    return new TickSampleCounts(
        samples + 1,
        own + (ours.indexOf(true) == 0 ? 1 : 0),
        caused + (ours.contains(true) ? 1 : 0));
  }

  double ownPercent() {
    return 100.0 * own / samples;
  }

  double causedPercent() {
    return 100.0 * caused / samples;
  }
}
