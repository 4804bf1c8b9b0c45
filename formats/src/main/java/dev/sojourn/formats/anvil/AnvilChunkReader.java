package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.nbt.MalformedDataException;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads many chunks of one dimension quickly, through buffers of its own. Use it from one thread at
 * a time, and do not call it from one of its own callbacks. It keeps a file open only during a
 * call.
 *
 * <p>Each method takes a function that inspects a finished chunk and returns the value to keep.
 * That function runs a second time if the chunk proves damaged, so it should have no side effects.
 * Each method throws {@link CancellationException} if its thread is interrupted.
 */
public final class AnvilChunkReader implements AutoCloseable {
  private final Path folder;
  private final ReentrantLock hugeChunkLock;
  private final ChunkBuffer packed = new ChunkBuffer(this::lockForHugeChunk);
  private final ChunkBuffer unpacked = new ChunkBuffer(this::lockForHugeChunk);
  private final ChunkDecompressor decompressor;
  private final ChunkNbtParser parser;

  /**
   * Readers that share {@code hugeChunkLock} read only one huge chunk at a time, to limit heap use.
   */
  AnvilChunkReader(
      Path folder,
      WorldEnvironment environment,
      InflaterKind inflaterKind,
      ReentrantLock hugeChunkLock) {
    this.hugeChunkLock = hugeChunkLock;
    this.folder = folder;
    this.decompressor = new ChunkDecompressor(inflaterKind, unpacked);
    this.parser = new ChunkNbtParser(environment);
  }

  public <T> ChunkReadResult<T> read(ChunkPos pos, Function<? super AnvilChunkView, T> inspect) {
    List<ChunkReadResult<T>> only = new ArrayList<>(1);
    visitFile(RegionPos.containing(pos), List.of(pos), inspect, (at, outcome) -> only.add(outcome));
    return only.getFirst();
  }

  /** Gives {@code sink} the outcome of each of a region's 1,024 chunks, in the file's order. */
  public <T> void visit(
      RegionPos region,
      Function<? super AnvilChunkView, T> inspect,
      BiConsumer<ChunkPos, ChunkReadResult<T>> sink) {
    visitFile(region, region.chunks(), inspect, sink);
  }

  /** Gives {@code sink} the outcome of each chunk, a file at a time and in that file's order. */
  public <T> void visit(
      Collection<ChunkPos> chunks,
      Function<? super AnvilChunkView, T> inspect,
      BiConsumer<ChunkPos, ChunkReadResult<T>> sink) {
    Map<RegionPos, List<ChunkPos>> byRegion = new LinkedHashMap<>();
    for (ChunkPos chunk : chunks) {
      byRegion.computeIfAbsent(RegionPos.containing(chunk), unused -> new ArrayList<>()).add(chunk);
    }
    byRegion.forEach((region, inside) -> visitFile(region, inside, inspect, sink));
  }

  private <T> void visitFile(
      RegionPos region,
      List<ChunkPos> chunks,
      Function<? super AnvilChunkView, T> inspect,
      BiConsumer<ChunkPos, ChunkReadResult<T>> sink) {
    List<ChunkPos> waiting = chunks;
    try (RegionFile file = RegionFile.open(folder, region).orElse(null)) {
      List<ChunkPos> stored = new ArrayList<>();
      ChunkReadResult<T> absent = new ChunkReadResult.Absent<>();
      for (ChunkPos chunk : chunks) {
        if (file != null && file.holds(chunk)) {
          stored.add(chunk);
        } else {
          sink.accept(chunk, absent);
        }
      }
      waiting = stored;
      if (file != null) {
        file.sort(stored);
        for (int done = 1; done <= stored.size(); done++) {
          ChunkPos chunk = stored.get(done - 1);
          ChunkPos next = done < stored.size() ? stored.get(done) : null;
          sink.accept(chunk, readWithRetry(file, chunk, next, inspect));
          waiting = stored.subList(done, stored.size());
        }
      }
    } catch (ClosedByInterruptException e) {
      throw new CancellationException("Interrupted while reading " + region.fileName());
    } catch (IOException e) {
      ChunkReadResult<T> unreadable =
          new ChunkReadResult.Damaged<>("its file cannot be read (" + e + ")");
      waiting.forEach(chunk -> sink.accept(chunk, unreadable));
    }
  }

  /**
   * Retries a damaged chunk once, since a running server may have moved the chunk and reused its
   * sectors after the header was read.
   */
  private <T> ChunkReadResult<T> readWithRetry(
      RegionFile file,
      ChunkPos chunk,
      @Nullable ChunkPos next,
      Function<? super AnvilChunkView, T> inspect)
      throws IOException {
    ChunkReadResult<T> outcome = readOnce(file, chunk, next, inspect);
    if (outcome instanceof ChunkReadResult.Damaged) {
      file.readHeader();
      return readOnce(file, chunk, next, inspect);
    }
    return outcome;
  }

  private <T> ChunkReadResult<T> readOnce(
      RegionFile file,
      ChunkPos chunk,
      @Nullable ChunkPos next,
      Function<? super AnvilChunkView, T> inspect)
      throws IOException {
    if (!file.holds(chunk)) {
      return new ChunkReadResult.Absent<>();
    }
    try {
      return parser.parse(decompressor.unpack(file.read(chunk, next, packed)), chunk, inspect);
    } catch (MalformedDataException e) {
      return new ChunkReadResult.Damaged<>(String.valueOf(e.getMessage()));
    } finally {
      if (hugeChunkLock.isHeldByCurrentThread()) {
        file.forgetBuffer();
        packed.trim();
        unpacked.trim();
        hugeChunkLock.unlock();
      }
    }
  }

  private void lockForHugeChunk() {
    if (!hugeChunkLock.isHeldByCurrentThread()) {
      hugeChunkLock.lock();
    }
  }

  @Override
  public void close() {
    decompressor.close();
  }
}
