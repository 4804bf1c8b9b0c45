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
final class HeldPackets {
  private final Residents residents;
  private final Executor workers;
  private final Set<Chunk> underWay = ConcurrentHashMap.newKeySet();

  HeldPackets(Residents residents, Executor workers) {
    this.residents = residents;
    this.workers = workers;
  }

  void prepare() {
    for (Chunk chunk : residents.heldAndSettled(held -> !((LitChunk) held).isReadyToSend())) {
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
