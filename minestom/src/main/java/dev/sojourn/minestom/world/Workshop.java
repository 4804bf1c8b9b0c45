package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.minestom.chunk.BlockCatalog;
import dev.sojourn.minestom.chunk.ChunkBuilder;
import dev.sojourn.minestom.chunk.Warnings;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.minestom.server.ServerProcess;
import org.slf4j.LoggerFactory;

/**
 * What the worlds of one server share. Chunks load on a few threads: Minestom starts a virtual
 * thread for each, and hundreds of those at work would starve the ones that serve connections.
 *
 * @param readers for worlds on disk: two at least, so that one slow read holds up no other
 * @param makers for generated worlds: one for each core but the one that is left to the tick
 */
record Workshop(
    ServerProcess process,
    Scheduler scheduler,
    Events events,
    Warnings warnings,
    BlockCatalog blocks,
    ChunkBuilder builder,
    ExecutorService readers,
    ExecutorService makers) {

  static Workshop open(ServerProcess process, Scheduler scheduler, Events events) {
    Warnings warnings = new Warnings(LoggerFactory.getLogger(MinestomWorlds.class)::warn);
    BlockCatalog blocks = new BlockCatalog(warnings);
    int spareCores = Runtime.getRuntime().availableProcessors() - 1;
    return new Workshop(
        process,
        scheduler,
        events,
        warnings,
        blocks,
        new ChunkBuilder(blocks, process.biome(), warnings),
        pool("sojourn-chunks-read-", Math.max(2, spareCores)),
        pool("sojourn-chunks-made-", Math.max(1, spareCores)));
  }

  Executor loaders(Terrain terrain) {
    return terrain.generates() ? makers : readers;
  }

  void shutDown() {
    readers.shutdown();
    makers.shutdown();
  }

  private static ExecutorService pool(String name, int threads) {
    return Executors.newFixedThreadPool(
        threads, Thread.ofPlatform().daemon().name(name, 1).factory());
  }
}
