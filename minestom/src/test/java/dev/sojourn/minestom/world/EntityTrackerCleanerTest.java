package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.ARRAY;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.formats.block.ChunkPos;
import org.junit.jupiter.api.Test;

/** Fails too when a new Minestom renames the fields that the cleaner reaches into. */
class EntityTrackerCleanerTest extends WorldTestBase {
  @Test
  void theEntityTrackerKeepsNothingOfChunksThatHaveUnloaded() {
    MinestomWorld world = open(new FlatChunkSource());
    for (ChunkPos chunk : ORIGIN.around(1)) {
      load(world, chunk).close();
    }
    tickUntil(() -> world.loadedChunks() == 0);

    assertThat(world.instance().getEntityTracker())
        .extracting("targetEntries", ARRAY)
        .isNotEmpty()
        .allSatisfy(entry -> {
          assertThat(entry).extracting("viewers", MAP).isEmpty();
          assertThat(entry).extracting("chunkEntities", MAP).isEmpty();
        });
  }
}
