package dev.sojourn.common.sim;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.contract.PlatformContract;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Player;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RegionisedSimPlatformTest extends PlatformContract {
  private final SimHarness harness = new SimHarness(SimThreading.REGIONS, terrain());

  @Override
  protected SimHarness harness() {
    return harness;
  }

  @Test
  void readingAnotherRegionsChunkFailsTheTest() {
    harness
        .scheduler()
        .at("overworld", new ChunkPos(0, 0))
        .execute(() -> harness.sim().worlds().main().chunk(new ChunkPos(8, 0)));
    assertThatThrownBy(harness::tick).hasMessageContaining("World.chunk in overworld 8,0");
  }

  @Test
  void aWrongOwnerFailsTheTestEvenInsideAFuture() {
    Player ada = harness.join("Ada");
    var swallowing = CompletableFuture.supplyAsync(ada::location, harness.scheduler().offThread());
    assertThatThrownBy(() -> harness.sim().await(swallowing))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("OFF_THREAD");
  }
}
