package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;

/**
 * An instance whose every request for a chunk, Minestom's own too, goes through {@link
 * LoadedChunkTracker}.
 */
final class TicketedInstance extends InstanceContainer {
  private final LoadedChunkTracker chunkTracker;
  private final EntityTrackerCleaner trackerCleaner = new EntityTrackerCleaner(getEntityTracker());

  TicketedInstance(
      String id,
      RegistryKey<DimensionType> dimension,
      ChunkLoader loader,
      MinestomWorldContext context) {
    super(context.process(), UUID.randomUUID(), dimension, loader, Key.key(id));
    this.chunkTracker =
        new LoadedChunkTracker(
            id,
            pos -> super.loadChunk(pos.x(), pos.z()).thenApply(this::dropIfLate),
            this::unloadChunk,
            context.scheduler(),
            context.events());
  }

  LoadedChunkTracker chunkTracker() {
    return chunkTracker;
  }

  @Override
  public synchronized void unloadChunk(Chunk chunk) {
    super.unloadChunk(chunk);
    trackerCleaner.sweepAfter(chunk);
  }

  @Override
  public CompletableFuture<Chunk> loadChunk(int chunkX, int chunkZ) {
    return chunkTracker.request(new ChunkPos(chunkX, chunkZ));
  }

  @Override
  public CompletableFuture<Chunk> loadOptionalChunk(int chunkX, int chunkZ) {
    return loadChunk(chunkX, chunkZ);
  }

  /** Minestom would tick for ever a chunk that arrives after its instance has left the server. */
  private synchronized Chunk dropIfLate(Chunk chunk) {
    if (!isRegistered()) {
      unloadChunk(chunk);
    }
    return chunk;
  }
}
