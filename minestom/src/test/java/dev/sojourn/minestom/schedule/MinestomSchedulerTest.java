package dev.sojourn.minestom.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.minestom.testing.Env;
import net.minestom.testing.EnvTest;
import org.junit.jupiter.api.Test;

@EnvTest
class MinestomSchedulerTest {
  @Test
  void timersAndQueuedWorkGoOnPastWhatNoGuardHolds(Env env) {
    List<Throwable> reported = new ArrayList<>();
    env.process().exception().setExceptionHandler(reported::add);
    AtomicInteger runs = new AtomicInteger();
    Runnable failing =
        () -> {
          runs.incrementAndGet();
          throw new AssertionError("On purpose");
        };
    try (MinestomScheduler scheduler = new MinestomScheduler(env.process())) {
      IntStream.range(0, 4).forEach(_ -> scheduler.global().execute(failing));
      IntStream.range(0, 6).forEach(_ -> env.tick());
      assertThat(runs).hasValue(4);

      scheduler.every(1, failing);
      IntStream.range(0, 6).forEach(_ -> env.tick());
      assertThat(runs).hasValueGreaterThan(6);
    }
    assertThat(reported).hasSize(runs.get());
  }
}
