package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A background scan of all of a region's chunks, which finds bad chunks and biomes in advance. Its
 * position is stored after each square of 32 by 32 chunks, and after that square's results, so a
 * restart repeats at most one square.
 */
public final class Scan {
  private static final Logger LOG = LoggerFactory.getLogger(Scan.class);
  private static final Kind<Bookmark> BOOKMARK = Kind.json("rtp_scan", Bookmark.class);
  private static final String ONLY = "scan";

  /** Where a scan stands. */
  public enum State {
    /** The region's chunk pool is still being built, or the saved position is still being read. */
    OPENING,
    IDLE,
    RUNNING,
    PAUSED,
    /** As idle, and the last scan ran to its end. */
    FINISHED
  }

  /** The scan resumes at the first square that is not before this one. */
  record Bookmark(int x, int z, boolean paused) {}

  private final Plan plan;
  private final Territory territory;
  private final Explorers explorers;
  private final Workshop workshop;
  private State state = State.OPENING;
  private Optional<Shelf<Bookmark>> shelf = Optional.empty();
  private RegionPos next = new RegionPos(0, 0);
  private Optional<CompletableFuture<List<RegionPos>>> route = Optional.empty();
  private boolean covering;
  private int squareChunks;
  private float progress;

  Scan(Plan plan, Territory territory, Explorers explorers, Workshop workshop) {
    this.plan = plan;
    this.territory = territory;
    this.explorers = explorers;
    this.workshop = workshop;
  }

  public State state() {
    return state;
  }

  /** From 0 to 1. */
  public float progress() {
    return progress;
  }

  /** Starts from the first square. Like every change of state, it is durable with the commit. */
  public void start(Commit commit) {
    cancel(commit);
    next = new RegionPos(Integer.MIN_VALUE, Integer.MIN_VALUE);
    resume(commit);
  }

  public void pause(Commit commit) {
    state = State.PAUSED;
    mark(commit);
  }

  public void resume(Commit commit) {
    state = State.RUNNING;
    mark(commit);
  }

  /** Stops the scan, and keeps its results. */
  public void cancel(Commit commit) {
    state = State.IDLE;
    route = Optional.empty();
    covering = false;
    progress = 0;
    explorers.callOff();
    shelf.orElseThrow().delete(commit, ONLY);
  }

  /**
   * Stops the scan, and makes the region forget all that it has learned, by scanning or otherwise.
   */
  public void reset(Commit commit) {
    cancel(commit);
    territory.forget(commit);
  }

  /** {@code mayWork} is false while ticks run long, or players wait for spots. */
  void pulse(boolean mayWork) {
    if (shelf.isEmpty()) {
      territory.edition().ifPresent(this::restore);
    } else if (state == State.RUNNING && route.isEmpty()) {
      route =
          Optional.of(
              CompletableFuture.supplyAsync(
                  () -> ScanRoute.of(plan), workshop.scheduler().offThread()));
    } else if (state == State.RUNNING && mayWork && !territory.isForgetting()) {
      route.filter(CompletableFuture::isDone).ifPresent(this::follow);
    }
  }

  private void follow(CompletableFuture<List<RegionPos>> planned) {
    if (planned.isCompletedExceptionally()) {
      LOG.error("The scan of {} is paused: it has no route", plan.region(), planned.exceptionNow());
      route = Optional.empty();
      commit(this::pause);
    } else {
      walk(planned.resultNow());
    }
  }

  private void walk(List<RegionPos> squares) {
    if (covering && explorers.isIdle()) {
      covering = false;
      next = new RegionPos(next.x() + 1, next.z());
      territory.save(Integer.MAX_VALUE);
      commit(this::mark);
    }
    int found = Collections.binarySearch(squares, next, ScanRoute.ORDER);
    int done = found >= 0 ? found : -found - 1;
    if (done == squares.size()) {
      commit(this::cancel);
      state = State.FINISHED;
      LOG.info(
          "The scan of {} has finished: {} chunks to pick from.", plan.region(), territory.size());
      return;
    }
    if (explorers.isIdle()) {
      next = squares.get(done);
      List<ChunkPos> open = next.chunks().stream().filter(territory::contains).toList();
      covering = true;
      squareChunks = open.size();
      explorers.cover(open);
    }
    int left = explorers.pending();
    float share = left == 0 ? 0 : 1 - (float) left / squareChunks;
    progress = Math.max(progress, (done + share) / squares.size());
    explorers.pulse();
  }

  private void restore(String edition) {
    Shelf<Bookmark> from = new Shelf<>(workshop.journal(), BOOKMARK, plan.region(), edition);
    shelf = Optional.of(from);
    from.restore(
        workshop.scheduler().global(),
        stored -> {
          Bookmark bookmark = stored.get(ONLY);
          if (bookmark == null) {
            state = State.IDLE;
          } else {
            next = new RegionPos(bookmark.x(), bookmark.z());
            state = bookmark.paused() ? State.PAUSED : State.RUNNING;
          }
        });
  }

  private void mark(Commit commit) {
    shelf.orElseThrow().put(commit, ONLY, new Bookmark(next.x(), next.z(), state == State.PAUSED));
  }

  private void commit(Consumer<Commit> change) {
    Commit commit = workshop.journal().begin();
    change.accept(commit);
    commit.submit();
  }
}
