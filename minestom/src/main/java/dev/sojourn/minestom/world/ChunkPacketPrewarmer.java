package dev.sojourn.minestom.world;

import dev.sojourn.minestom.light.LitChunk;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import net.minestom.server.instance.Chunk;

/**
 * Rebuilds the packets of ticketed chunks after a change, so that they are ready before a player
 * arrives.
 */
final class ChunkPacketPrewarmer {
  private final LoadedChunkTracker tracker;
  private final Executor workers;
  private final Set<Chunk> underWay = ConcurrentHashMap.newKeySet();

  ChunkPacketPrewarmer(LoadedChunkTracker tracker, Executor workers) {
    this.tracker = tracker;
    this.workers = workers;
  }

  void prepare() {
    for (Chunk chunk : tracker.heldAndSettled(held -> !((LitChunk) held).isReadyToSend())) {
      if (underWay.add(chunk)) {
        workers.execute(() -> {
          if (chunk.isLoaded()) {
            ((LitChunk) chunk).prepareToSend();
          }
          underWay.remove(chunk);
        });
      }
    }
  }
}
