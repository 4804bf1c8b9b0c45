package dev.sojourn.core.rtp.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import dev.sojourn.testkit.sim.WorldSpec;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PaceTest {
  /** Each task takes 0.4 ms of a clock that only tasks move. */
  private static int doneInOnePulse(Threading threading) {
    SimPlatform platform =
        new SimServer(
                threading, List.of(WorldSpec.generated(Environment.OVERWORLD, new FlatLand())))
            .platform;
    AtomicInteger done = new AtomicInteger();
    Pace pace = new Pace(platform.scheduler(), () -> done.get() * 400_000L);
    for (int x = 0; x < 100; x++) {
      pace.submit("overworld", new ChunkPos(x, 0), done::incrementAndGet);
    }
    pace.pulse();
    platform.tick();
    return done.get();
  }

  @Test
  void whereOneThreadTicksAPulseEndsOnceAMillisecondHasPassed() {
    assertThat(doneInOnePulse(Threading.SINGLE)).isEqualTo(3);
  }

  @Test
  void wherePlacesTickApartAPulseIsBoundByACount() {
    assertThat(doneInOnePulse(Threading.REGIONS)).isEqualTo(4);
  }
}
