package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.minestom.chunk.BlockCatalog;
import dev.sojourn.minestom.chunk.ChunkBuilder;
import dev.sojourn.minestom.chunk.Warnings;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import net.minestom.server.ServerProcess;
import org.slf4j.LoggerFactory;

/**
 * What the worlds of one server share.
 *
 * @param loaders the few threads that read and build chunks. Minestom starts a virtual thread for
 *     each chunk, and hundreds of those at work would starve the ones that serve connections.
 * @param cores all but the one that is left to the tick
 */
record Workshop(
    ServerProcess process,
    Scheduler scheduler,
    Events events,
    Warnings warnings,
    BlockCatalog blocks,
    ChunkBuilder builder,
    ExecutorService loaders,
    Semaphore cores) {

  static Workshop open(ServerProcess process, Scheduler scheduler, Events events) {
    Warnings warnings = new Warnings(LoggerFactory.getLogger(MinestomWorlds.class)::warn);
    BlockCatalog blocks = new BlockCatalog(warnings);
    int cores = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    // One slow read must not hold up every other.
    int threads = Math.max(2, cores);
    return new Workshop(
        process,
        scheduler,
        events,
        warnings,
        blocks,
        new ChunkBuilder(blocks, process.biome(), warnings),
        Executors.newFixedThreadPool(
            threads, Thread.ofPlatform().daemon().name("sojourn-chunks-", 1).factory()),
        new Semaphore(cores));
  }

  /** Waits for a core, for work that waits for no disk. Calls must not nest. */
  <T> T compute(Supplier<T> work) {
    cores.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      cores.release();
    }
  }
}
