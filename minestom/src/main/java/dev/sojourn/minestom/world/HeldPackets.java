package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.minestom.light.LitChunk;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import net.minestom.server.instance.Chunk;

/**
 * Gets the packets of held chunks ready before anyone arrives. It comes by from time to time, and
 * not at each load, so a chunk that is only looked at and let go is never compressed.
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
            Guard.run("Preparing " + chunk, ((LitChunk) chunk)::prepareToSend);
          }
          underWay.remove(chunk);
        });
      }
    }
  }
}
