package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import org.junit.jupiter.api.Test;

class ClosedWorldTest extends WorldTestBase {
  @Test
  void aChunkThatWasBeingReadDoesNotStayLoaded() {
    CompletableFuture<Void> reading = new CompletableFuture<>();
    CompletableFuture<Void> closed = new CompletableFuture<>();
    ChunkSource slow =
        new ChunkSource() {
          @Override
          public Optional<ChunkContent> read(ChunkPos pos) {
            reading.complete(null);
            closed.join();
            return Optional.empty();
          }

          @Override
          public List<StructureStart> structuresNear(ChunkPos centre, int radius) {
            return List.of();
          }
        };
    Instance instance = open(slow).instance();
    CompletableFuture<Chunk> chunk = instance.loadChunk(0, 0);
    await(reading);

    worlds.close();
    closed.complete(null);

    assertThat(await(chunk).isLoaded()).isFalse();
    assertThat(instance.getChunks()).isEmpty();
  }
}
