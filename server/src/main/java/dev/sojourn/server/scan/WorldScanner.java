package dev.sojourn.server.scan;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.anvil.AnvilChunkReader;
import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.InflaterKind;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Looks for a safe spot in each chunk of a dimension. A worker takes one region file at a time, and
 * only a few files are pending at once, so memory does not grow with the world.
 */
public final class WorldScanner {
  /** More would wait for the disk, and their buffers would not fit a small heap. */
  private static final int MAX_WORKERS = 64;

  /** Enough that the others keep busy while one worker is held up by a full file. */
  private static final int FILES_PER_WORKER = 4;

  private record Inspection(ChunkScanResult result, List<Runnable> followUps) {}

  private record Entry(ChunkPos chunk, ChunkReadResult<Inspection> outcome) {}

  private final RegionFolder folder;
  private final SavedWorldBorder border;
  private final SafeSpotFinder finder;
  private final List<WorldScanListener> listeners;
  private final Queue<AnvilChunkReader> idleReaders = new ConcurrentLinkedQueue<>();

  public WorldScanner(
      RegionFolder folder, SavedWorldBorder border, List<WorldScanListener> listeners) {
    this.border = border;
    this.folder = folder;
    this.finder = finderFor(folder.environment());
    this.listeners = List.copyOf(listeners);
  }

  /** The built-in rule, in the stratum that suits the dimension. */
  public static SafeSpotFinder finderFor(WorldEnvironment environment) {
    return new SafeSpotFinder(SpotSafetyRule.standard(), VerticalZone.defaultFor(environment));
  }

  /** Runs the scan. Listeners get the chunks in the same order, however many threads there are. */
  public void run(int threads) {
    int workers = Math.min(threads, MAX_WORKERS);
    try (ExecutorService pool = Executors.newFixedThreadPool(workers)) {
      Queue<CompletableFuture<List<Entry>>> pending = new ArrayDeque<>();
      for (RegionPos region : folder.regions()) {
        if (pending.size() == workers * FILES_PER_WORKER) {
          pending.remove().join().forEach(this::notifyListeners);
        }
        pending.add(CompletableFuture.supplyAsync(() -> read(region), pool));
      }
      while (!pending.isEmpty()) {
        pending.remove().join().forEach(this::notifyListeners);
      }
    } finally {
      idleReaders.forEach(AnvilChunkReader::close);
      idleReaders.clear();
    }
  }

  private List<Entry> read(RegionPos region) {
    AnvilChunkReader idle = idleReaders.poll();
    AnvilChunkReader reader = idle != null ? idle : folder.newReader(InflaterKind.fastest());
    try {
      List<Entry> entries = new ArrayList<>();
      reader.<Inspection>visit(
          region,
          this::inspect,
          (chunk, outcome) -> {
            if (!(outcome instanceof ChunkReadResult.Absent)) {
              entries.add(new Entry(chunk, outcome));
            }
          });
      return entries;
    } finally {
      idleReaders.add(reader);
    }
  }

  private Inspection inspect(AnvilChunkView chunk) {
    List<Runnable> followUps = listeners.stream().map(listener -> listener.inspect(chunk)).toList();
    return new Inspection(ChunkScanResult.of(chunk, finder, border), followUps);
  }

  private void notifyListeners(Entry entry) {
    if (entry.outcome instanceof ChunkReadResult.Finished<Inspection>(Inspection inspection)) {
      inspection.followUps.forEach(Runnable::run);
    }
    ChunkReadResult<ChunkScanResult> outcome = entry.outcome.map(Inspection::result);
    listeners.forEach(listener -> listener.accept(entry.chunk, outcome));
  }
}
