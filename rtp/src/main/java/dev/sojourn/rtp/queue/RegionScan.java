package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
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
public final class RegionScan {
  private static final Logger LOG = LoggerFactory.getLogger(RegionScan.class);
  private static final RecordKind<SavedPosition> SAVED_POSITION =
      RecordKind.json("rtp_scan", SavedPosition.class);
  private static final String RECORD_NAME = "scan";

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
  record SavedPosition(int x, int z, boolean paused) {}

  private final ResolvedRegionConfig regionConfig;
  private final RegionChunkPicker picker;
  private final ChunkExplorer explorer;
  private final RtpContext context;
  private State state = State.OPENING;
  private Optional<RegionRecordStore<SavedPosition>> recordStore = Optional.empty();
  private RegionPos next = new RegionPos(0, 0);
  private Optional<CompletableFuture<List<RegionPos>>> route = Optional.empty();
  private boolean scanningSquare;
  private int squareChunks;
  private float progress;

  RegionScan(
      ResolvedRegionConfig regionConfig,
      RegionChunkPicker picker,
      ChunkExplorer explorer,
      RtpContext context) {
    this.regionConfig = regionConfig;
    this.picker = picker;
    this.explorer = explorer;
    this.context = context;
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
    savePosition(commit);
  }

  public void resume(Commit commit) {
    state = State.RUNNING;
    savePosition(commit);
  }

  /** Stops the scan, and keeps its results. */
  public void cancel(Commit commit) {
    state = State.IDLE;
    route = Optional.empty();
    scanningSquare = false;
    progress = 0;
    explorer.cancelPending();
    recordStore.orElseThrow().delete(commit, RECORD_NAME);
  }

  /**
   * Stops the scan, and makes the region forget all that it has learned, by scanning or otherwise.
   */
  public void reset(Commit commit) {
    cancel(commit);
    picker.forget(commit);
  }

  /** {@code mayWork} is false while ticks run long, or players wait for spots. */
  void onTick(boolean mayWork) {
    if (recordStore.isEmpty()) {
      picker.fingerprint().ifPresent(this::restore);
    } else if (state == State.RUNNING && route.isEmpty()) {
      route =
          Optional.of(
              CompletableFuture.supplyAsync(
                  () -> RegionScanRoute.of(regionConfig), context.scheduler().offThread()));
    } else if (state == State.RUNNING && mayWork && !picker.isResetting()) {
      route.filter(CompletableFuture::isDone).ifPresent(this::followRoute);
    }
  }

  private void followRoute(CompletableFuture<List<RegionPos>> planned) {
    if (planned.isCompletedExceptionally()) {
      LOG.error(
          "The scan of {} is paused: it has no route",
          regionConfig.region(),
          planned.exceptionNow());
      route = Optional.empty();
      commit(this::pause);
    } else {
      advance(planned.resultNow());
    }
  }

  private void advance(List<RegionPos> squares) {
    if (scanningSquare && explorer.isIdle()) {
      scanningSquare = false;
      next = new RegionPos(next.x() + 1, next.z());
      picker.save(Integer.MAX_VALUE);
      commit(this::savePosition);
    }
    int found = Collections.binarySearch(squares, next, RegionScanRoute.ORDER);
    int done = found >= 0 ? found : -found - 1;
    if (done == squares.size()) {
      commit(this::cancel);
      state = State.FINISHED;
      LOG.info(
          "The scan of {} has finished: {} chunks to pick from.",
          regionConfig.region(),
          picker.size());
      return;
    }
    if (explorer.isIdle()) {
      next = squares.get(done);
      List<ChunkPos> open = next.chunks().stream().filter(picker::contains).toList();
      scanningSquare = true;
      squareChunks = open.size();
      explorer.exploreAll(open);
    }
    int left = explorer.pending();
    float share = left == 0 ? 0 : 1 - (float) left / squareChunks;
    progress = Math.max(progress, (done + share) / squares.size());
    explorer.onTick();
  }

  private void restore(String fingerprint) {
    RegionRecordStore<SavedPosition> from =
        new RegionRecordStore<>(
            context.recordRepository(), SAVED_POSITION, regionConfig.region(), fingerprint);
    recordStore = Optional.of(from);
    from.restore(
        context.scheduler().global(),
        stored -> {
          SavedPosition savedPosition = stored.get(RECORD_NAME);
          if (savedPosition == null) {
            state = State.IDLE;
          } else {
            next = new RegionPos(savedPosition.x(), savedPosition.z());
            state = savedPosition.paused() ? State.PAUSED : State.RUNNING;
          }
        });
  }

  private void savePosition(Commit commit) {
    recordStore
        .orElseThrow()
        .put(commit, RECORD_NAME, new SavedPosition(next.x(), next.z(), state == State.PAUSED));
  }

  private void commit(Consumer<Commit> change) {
    Commit commit = context.recordRepository().begin();
    change.accept(commit);
    commit.submit();
  }
}
