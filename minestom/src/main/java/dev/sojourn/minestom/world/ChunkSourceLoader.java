package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.light.LitChunk;
import dev.sojourn.minestom.light.WorldLightEngine;
import dev.sojourn.platform.World.LoadResult;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import net.minestom.server.Tickable;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.thread.ThreadDispatcher;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads a chunk into an instance: reads it from the source, builds it, applies edits, lights it and
 * compresses its packet.
 */
final class ChunkSourceLoader implements ChunkLoader {
  private static final Logger LOG = LoggerFactory.getLogger(ChunkSourceLoader.class);

  private final String world;
  private final ChunkSource source;
  private final Executor loaders;
  private final BlockEditLayers edits;
  private final WorldLightEngine light;
  private final MinestomWorldContext context;
  private final Set<LitChunk> awaitingPacking = ConcurrentHashMap.newKeySet();
  private final Set<Chunk> repacking = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  ChunkSourceLoader(
      String world,
      WorldTerrainSource terrain,
      BlockEditLayers edits,
      WorldLightEngine light,
      MinestomWorldContext context) {
    this.world = world;
    this.source = terrain.source();
    this.loaders = context.loaders(terrain);
    this.edits = edits;
    this.light = light;
    this.context = context;
  }

  /**
   * On a virtual thread of Minestom's, which may wait. Chunks are asked for a view at a time, and
   * each changes the light of its neighbours. So packing queues anew, behind the rest of the view.
   */
  @Override
  public Chunk loadChunk(Instance instance, int chunkX, int chunkZ) {
    return onLoader(() -> light(read(instance, new ChunkPos(chunkX, chunkZ))))
        .thenCompose(chunk -> onLoader(() -> pack(chunk)))
        .join();
  }

  /** Reads a loaded chunk again, in place, so that those who stand in it stay. */
  CompletableFuture<Chunk> reloadInPlace(Chunk loaded) {
    LitChunk chunk = (LitChunk) loaded;
    return onLoader(() -> {
      LitChunk fresh = read(chunk.getInstance(), chunk.pos());
      edits.attach(
          chunk,
          () -> ChunkLoadResultTag.mark(chunk, ChunkLoadResultTag.of(fresh)).replaceBlocks(fresh));
      light.relight(chunk.pos());
      chunk.prepareToSend();
      chunk.sendChunk();
      return chunk;
    });
  }

  /** Rebuilds the packets of ticketed chunks that changed, so they are ready for an arrival. */
  void repackTicketed(LoadedChunkTracker tracker) {
    for (Chunk chunk : tracker.heldAndSettled(held -> !((LitChunk) held).isReadyToSend())) {
      if (repacking.add(chunk)) {
        loaders.execute(() -> {
          if (chunk.isLoaded()) {
            ((LitChunk) chunk).prepareToSend();
          }
          repacking.remove(chunk);
        });
      }
    }
  }

  @Override
  public void unloadChunk(Chunk chunk) {
    ChunkPos pos = LocationConverter.chunkPos(chunk);
    light.remove(pos);
    edits.detach(pos);
  }

  @Override
  public void saveChunk(Chunk chunk) {
    // The source is never written. What must last is in the overlay.
  }

  @Override
  public boolean supportsParallelLoading() {
    return true;
  }

  /** From now on every chunk is absent, so that the source can be closed. */
  void close() {
    closed = true;
  }

  private LitChunk light(LitChunk chunk) {
    edits.attach(chunk, () -> {});
    List<LitChunk> relit = light.add(chunk);
    awaitingPacking.add(chunk);
    relit.stream()
        .filter(other -> !other.wasSent() && !awaitingPacking.contains(other))
        .forEach(LitChunk::prepareToSend);
    return chunk;
  }

  private LitChunk pack(LitChunk chunk) {
    awaitingPacking.remove(chunk);
    chunk.prepareToSend();
    registerWithDispatcher(chunk);
    return chunk;
  }

  @SuppressWarnings("unchecked") // The dispatcher lists each chunk among its own entities.
  private void registerWithDispatcher(Chunk chunk) {
    var dispatcher = (ThreadDispatcher<Chunk, Tickable>) (Object) context.process().dispatcher();
    // Minestom shows the chunk before it does this, and never again ticks an entity that steps in
    // between the two. To do it twice is harmless.
    dispatcher.createPartition(chunk);
    // No block here has a handler to tick, and visiting thousands of chunks for none is slow.
    dispatcher.removeElement(chunk);
  }

  private <T> CompletableFuture<T> onLoader(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, loaders);
    } catch (RejectedExecutionException _) {
      return CompletableFuture.completedFuture(work.get()); // Closed, so it reads nothing.
    }
  }

  private LitChunk read(Instance instance, ChunkPos pos) {
    try {
      return closed
          ? barrier(instance, pos, LoadResult.ABSENT)
          : source
              .read(pos)
              .map(content -> context.builder().build(instance, content))
              .orElseGet(() -> barrier(instance, pos, LoadResult.ABSENT));
    } catch (RuntimeException | StackOverflowError fault) {
      report(pos, fault);
      return barrier(instance, pos, LoadResult.FAILED);
    }
  }

  private void report(ChunkPos pos, Throwable fault) {
    if (closed) {
      return;
    }
    if (fault instanceof UncheckedIOException) {
      context
          .warnings()
          .once(
              "Chunk %s of %s cannot be read, and is walled off: %s"
                  .formatted(pos, world, fault.getMessage()));
    } else {
      LOG.error("Chunk {} of {} could not be made, and is walled off", pos, world, fault);
    }
  }

  private LitChunk barrier(Instance instance, ChunkPos pos, LoadResult why) {
    return ChunkLoadResultTag.mark(context.builder().barrier(instance, pos), why);
  }
}
