package dev.sojourn.formats.anvil;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lends chunk readers to any number of threads. A thread waits while all are in use, which limits
 * both the buffers and the open files. An idle reader has no file open, and its native memory is
 * freed when it is garbage collected.
 */
final class ChunkReaderPool {
  private static final int SIZE = Math.clamp(Runtime.getRuntime().availableProcessors(), 4, 16);

  private final Semaphore permits = new Semaphore(SIZE, true);
  private final Deque<AnvilChunkReader> idle = new ConcurrentLinkedDeque<>();
  private final Supplier<AnvilChunkReader> newReader;

  ChunkReaderPool(Supplier<AnvilChunkReader> newReader) {
    this.newReader = newReader;
  }

  <T> T use(Function<AnvilChunkReader, T> work) {
    permits.acquireUninterruptibly();
    AnvilChunkReader reader = idle.poll();
    try {
      if (reader == null) {
        reader = newReader.get();
      }
      return work.apply(reader);
    } finally {
      if (reader != null) {
        idle.push(reader);
      }
      permits.release();
    }
  }
}
