package dev.sojourn.testkit.sim;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.testkit.contract.PlatformContract;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RegionisedSimTest extends PlatformContract {
  private final SimRig rig = new SimRig(Threading.REGIONS, terrain());

  @Override
  protected SimRig rig() {
    return rig;
  }

  @Test
  void readingAnotherRegionsChunkFailsTheTest() {
    rig.scheduler()
        .at("overworld", new ChunkPos(0, 0))
        .execute(() -> rig.sim().worlds().main().chunk(new ChunkPos(8, 0)));
    assertThatThrownBy(rig::tick).hasMessageContaining("World.chunk in overworld 8,0");
  }

  @Test
  void aWrongOwnerFailsTheTestEvenInsideAFuture() {
    Player ada = rig.join("Ada");
    var swallowing = CompletableFuture.supplyAsync(ada::location, rig.scheduler().offThread());
    assertThatThrownBy(() -> rig.sim().await(swallowing))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("OFF_THREAD");
  }
}
