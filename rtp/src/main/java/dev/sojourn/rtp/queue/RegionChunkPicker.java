package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.spot.LandingSpot;
import dev.sojourn.rtp.spot.SpotCheckResult;
import dev.sojourn.rtp.spot.SpotRejection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Picks random chunks for a region, and records the result of every search so that bad chunks are
 * not picked again. Its pool is built off the tick threads, at the start and whenever the world
 * border has moved.
 */
final class RegionChunkPicker {
  private static final Logger LOG = LoggerFactory.getLogger(RegionChunkPicker.class);
  private static final int TICKS_BETWEEN_REBUILDS = Scheduler.TICKS_PER_SECOND;
  private static final int TICKS_AFTER_FAILURE = 30 * Scheduler.TICKS_PER_SECOND;
  private static final int TILES_SAVED_A_SECOND = 256;

  private final ResolvedRegionConfig regionConfig;
  private final Scheduler scheduler;
  private final RecordRepository recordRepository;
  private final Consumer<SpotRejection> rejected;
  private final BiomeChunkSamples samples;
  private @Nullable PersistentChunkPool chunkPool;
  private boolean rebuilding;
  private boolean retrying;
  private boolean failing;
  private boolean resetting;
  private long tick;
  private long nextRebuildTick;

  RegionChunkPicker(
      ResolvedRegionConfig regionConfig,
      RtpContext context,
      Consumer<SpotRejection> rejected,
      RandomGenerator random) {
    this.regionConfig = regionConfig;
    this.scheduler = context.scheduler();
    this.recordRepository = context.recordRepository();
    this.rejected = rejected;
    this.samples = new BiomeChunkSamples(random);
  }

  BiomeChunkSamples samples() {
    return samples;
  }

  void onTick() {
    tick++;
    if (rebuilding || !recordRepository.isAccepting()) {
      return;
    }
    if ((resetting || !isCurrent()) && tick >= nextRebuildTick) {
      rebuild(regionConfig.world().border());
    } else if (tick % Scheduler.TICKS_PER_SECOND == 0) {
      save(TILES_SAVED_A_SECOND);
    }
  }

  /**
   * Identifies the rules and the world that results are valid for; empty until the pool is built.
   */
  Optional<String> fingerprint() {
    return Optional.ofNullable(chunkPool).map(built -> built.survey().fingerprint());
  }

  /**
   * Deletes all that was learned, in this commit. Bad chunks can be picked again once the pool has
   * been rebuilt.
   */
  void forget(Commit commit) {
    resetting = true;
    samples.forget(commit);
    if (chunkPool != null) {
      chunkPool.deleteStored(commit);
    }
  }

  boolean isResetting() {
    return resetting;
  }

  /** False until the pool has first been built. */
  boolean isOpen() {
    return chunkPool != null;
  }

  long size() {
    return chunkPool == null ? 0 : chunkPool.pool().size();
  }

  boolean contains(ChunkPos chunk) {
    return chunkPool != null && chunkPool.pool().contains(chunk);
  }

  Optional<ChunkPos> pick(RandomGenerator random) {
    return chunkPool == null || size() == 0
        ? Optional.empty()
        : Optional.of(ChunkPos.ofKey(chunkPool.pool().pick(random)));
  }

  /** Records the result of searching a whole chunk. */
  void recordResult(ChunkPos chunk, SpotCheckResult result) {
    switch (result) {
      case SpotCheckResult.Accepted(LandingSpot spot) -> samples.addChunk(spot.biome(), chunk);
      case SpotRejection why -> reject(chunk, why);
    }
  }

  private void reject(ChunkPos chunk, SpotRejection why) {
    rejected.accept(why);
    if (chunkPool != null && why.isLasting()) {
      chunkPool.pool().markBad(chunk);
    } else if (chunkPool != null && why == SpotRejection.UNAVAILABLE && isFinite()) {
      chunkPool.pool().leaveOut(chunk);
    }
  }

  /**
   * Why there is nothing to pick; empty if there is something, or a rebuild may yet change that.
   */
  Optional<SpotShortage> shortage() {
    if (chunkPool == null) {
      return failing ? Optional.of(SpotShortage.NO_LAND) : Optional.empty();
    }
    return size() > 0 || resetting || !isCurrent()
        ? Optional.empty()
        : Optional.of(
            chunkPool.outsideBorder() ? SpotShortage.BEYOND_BORDER : SpotShortage.NO_LAND);
  }

  void save(int tiles) {
    if (chunkPool != null && !resetting) {
      chunkPool.save(tiles);
      samples.save();
    }
  }

  /** Whether a chunk that is unavailable now will stay unavailable. */
  private boolean isFinite() {
    return regionConfig.finishedOnly() || !regionConfig.world().generates();
  }

  private boolean isCurrent() {
    return chunkPool != null && chunkPool.border().equals(regionConfig.world().border());
  }

  private void rebuild(WorldBorderArea border) {
    rebuilding = true;
    boolean afterReset = resetting;
    save(Integer.MAX_VALUE);
    CompletableFuture<RegionLandSurvey> survey =
        chunkPool != null && !regionConfig.followsBorder()
            ? CompletableFuture.completedFuture(chunkPool.survey())
            : CompletableFuture.supplyAsync(
                () -> RegionLandSurvey.of(regionConfig, border), scheduler.offThread());
    FutureCallbacks.then(
        survey.thenComposeAsync(
            land -> PersistentChunkPool.build(regionConfig, land, border, recordRepository),
            scheduler.offThread()),
        scheduler.global(),
        built -> install(built, afterReset),
        this::retryLater);
  }

  private void install(PersistentChunkPool built, boolean afterReset) {
    if (chunkPool == null) {
      samples.restore(
          new RegionRecordStore<>(
              recordRepository,
              BiomeChunkSamples.KIND,
              regionConfig.region(),
              built.survey().fingerprint()),
          scheduler.global());
    }
    if (afterReset) {
      resetting = false;
    } else if (chunkPool != null && !resetting) {
      built.mergeFrom(chunkPool);
    } else if (chunkPool == null && built.survey().land().isEmpty()) {
      LOG.warn(
          "The teleport region {} covers no chunk of {}.",
          regionConfig.region(),
          regionConfig.world().id());
    }
    chunkPool = built;
    rebuilding = false;
    retrying = false;
    failing = false;
    nextRebuildTick = tick + TICKS_BETWEEN_REBUILDS;
  }

  /** The first failure may be a store outage, so it is retried without being logged. */
  private void retryLater(Throwable failure) {
    rebuilding = false;
    if (!retrying || !recordRepository.isAccepting()) {
      retrying = recordRepository.isAccepting();
      return;
    }
    if (!failing) {
      LOG.error("The teleport region {} cannot be opened for now", regionConfig.region(), failure);
    }
    failing = true;
    nextRebuildTick = tick + TICKS_AFTER_FAILURE;
  }
}
