package dev.sojourn.rtp.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.sim.SimThreading;
import dev.sojourn.common.sim.SimWorldSpec;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ChunkCheckThrottleTest {
  /** Each task takes 0.4 ms of a clock that only tasks move. */
  private static int doneInOneTick(SimThreading threading) {
    SimPlatform platform =
        new SimServer(
                threading,
                List.of(SimWorldSpec.generated(WorldEnvironment.OVERWORLD, new FlatChunkSource())))
            .platform;
    AtomicInteger done = new AtomicInteger();
    ChunkCheckThrottle throttle =
        new ChunkCheckThrottle(platform.scheduler(), () -> done.get() * 400_000L);
    for (int x = 0; x < 100; x++) {
      throttle.submit("overworld", new ChunkPos(x, 0), done::incrementAndGet);
    }
    throttle.onTick();
    platform.tick();
    return done.get();
  }

  @Test
  void whereOneThreadTicksAPulseEndsOnceAMillisecondHasPassed() {
    assertThat(doneInOneTick(SimThreading.SINGLE)).isEqualTo(3);
  }

  @Test
  void wherePlacesTickApartAPulseIsBoundByACount() {
    assertThat(doneInOneTick(SimThreading.REGIONS)).isEqualTo(4);
  }
}
