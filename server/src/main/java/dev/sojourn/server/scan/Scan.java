package dev.sojourn.server.scan;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.ChunkReader;
import dev.sojourn.formats.anvil.Inflation;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.anvil.StoredChunk;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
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
public final class Scan {
  /** More would wait for the disk, and their buffers would not fit a small heap. */
  private static final int MAX_WORKERS = 64;

  /** Enough that the others keep busy while one worker is held up by a full file. */
  private static final int FILES_PER_WORKER = 4;

  private record Seen(Finding finding, List<Runnable> followUps) {}

  private record Entry(ChunkPos chunk, ChunkOutcome<Seen> outcome) {}

  private final RegionFolder folder;
  private final SavedBorder border;
  private final SpotFinder finder;
  private final List<Observer> observers;
  private final Queue<ChunkReader> idleReaders = new ConcurrentLinkedQueue<>();

  public Scan(RegionFolder folder, SavedBorder border, List<Observer> observers) {
    this.border = border;
    this.folder = folder;
    this.finder = finderFor(folder.environment());
    this.observers = List.copyOf(observers);
  }

  /** The built-in rule, in the stratum that suits the dimension. */
  public static SpotFinder finderFor(Environment environment) {
    return new SpotFinder(SafetyRule.standard(), Stratum.usualIn(environment));
  }

  /** Runs the scan. Listeners get the chunks in the same order, however many threads there are. */
  public void run(int threads) {
    int workers = Math.min(threads, MAX_WORKERS);
    try (ExecutorService pool = Executors.newFixedThreadPool(workers)) {
      Queue<CompletableFuture<List<Entry>>> inHand = new ArrayDeque<>();
      for (RegionPos region : folder.regions()) {
        if (inHand.size() == workers * FILES_PER_WORKER) {
          inHand.remove().join().forEach(this::announce);
        }
        inHand.add(CompletableFuture.supplyAsync(() -> read(region), pool));
      }
      while (!inHand.isEmpty()) {
        inHand.remove().join().forEach(this::announce);
      }
    } finally {
      idleReaders.forEach(ChunkReader::close);
      idleReaders.clear();
    }
  }

  private List<Entry> read(RegionPos region) {
    ChunkReader idle = idleReaders.poll();
    ChunkReader reader = idle != null ? idle : folder.newReader(Inflation.fastest());
    try {
      List<Entry> entries = new ArrayList<>();
      reader.<Seen>visit(
          region,
          this::inspect,
          (chunk, outcome) -> {
            if (!(outcome instanceof ChunkOutcome.Absent)) {
              entries.add(new Entry(chunk, outcome));
            }
          });
      return entries;
    } finally {
      idleReaders.add(reader);
    }
  }

  private Seen inspect(StoredChunk chunk) {
    List<Runnable> followUps = new ArrayList<>();
    for (Observer observer : observers) {
      if (observer instanceof Observer.OfBlocks looker) {
        followUps.add(looker.inspect(chunk));
      }
    }
    return new Seen(Finding.of(chunk, finder, border), followUps);
  }

  private void announce(Entry entry) {
    if (entry.outcome instanceof ChunkOutcome.Finished<Seen>(Seen seen)) {
      seen.followUps.forEach(Runnable::run);
    }
    ChunkOutcome<Finding> outcome = entry.outcome.map(Seen::finding);
    observers.forEach(observer -> observer.accept(entry.chunk, outcome));
  }
}
