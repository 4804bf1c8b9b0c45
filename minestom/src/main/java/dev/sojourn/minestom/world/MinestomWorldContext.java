package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.minestom.chunk.BlockStateConverter;
import dev.sojourn.minestom.chunk.ChunkWarningLog;
import dev.sojourn.minestom.chunk.MinestomChunkBuilder;
import dev.sojourn.minestom.chunk.MinestomChunkView;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Scheduler;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.minestom.server.ServerProcess;
import net.minestom.server.instance.Chunk;
import org.slf4j.LoggerFactory;

/**
 * What the worlds of one server share. Chunks load on a few threads: Minestom starts a virtual
 * thread for each, and hundreds of those at work would starve the ones that serve connections.
 *
 * @param readers for worlds on disk: two at least, so that one slow read holds up no other
 * @param generators for generated worlds: one for each core but the one that is left to the tick
 */
record MinestomWorldContext(
    ServerProcess process,
    Scheduler scheduler,
    EventBus events,
    ChunkWarningLog warnings,
    BlockStateConverter blocks,
    MinestomChunkBuilder builder,
    ExecutorService readers,
    ExecutorService generators) {

  static MinestomWorldContext open(ServerProcess process, Scheduler scheduler, EventBus events) {
    ChunkWarningLog warnings =
        new ChunkWarningLog(LoggerFactory.getLogger(MinestomWorlds.class)::warn);
    BlockStateConverter blocks = new BlockStateConverter(warnings);
    int spareCores = Runtime.getRuntime().availableProcessors() - 1;
    return new MinestomWorldContext(
        process,
        scheduler,
        events,
        warnings,
        blocks,
        new MinestomChunkBuilder(blocks, process.biome(), warnings),
        pool("sojourn-chunks-read-", Math.max(2, spareCores)),
        pool("sojourn-chunks-made-", Math.max(1, spareCores)));
  }

  Executor loaders(WorldTerrainSource terrain) {
    return terrain.generates() ? generators : readers;
  }

  ChunkView view(Chunk chunk) {
    return new MinestomChunkView(chunk, blocks, process.biome());
  }

  void shutDown() {
    readers.shutdown();
    generators.shutdown();
  }

  private static ExecutorService pool(String name, int threads) {
    return Executors.newFixedThreadPool(
        threads, Thread.ofPlatform().daemon().name(name, 1).factory());
  }
}
