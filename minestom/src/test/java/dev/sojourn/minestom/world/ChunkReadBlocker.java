package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A painter that holds up the reading of one chunk until the test lets it through. */
final class ChunkReadBlocker implements Consumer<ChunkContent> {
  private final ChunkPos slow;
  private final CompletableFuture<Boolean> blocked = new CompletableFuture<>();
  private final CompletableFuture<Boolean> opened = new CompletableFuture<>();

  ChunkReadBlocker(ChunkPos slow) {
    this.slow = slow;
  }

  @Override
  public void accept(ChunkContent chunk) {
    if (chunk.pos().equals(slow)) {
      blocked.complete(true);
      opened.join();
    }
  }

  boolean isReached() {
    return blocked.isDone();
  }

  void open() {
    opened.complete(true);
  }
}
