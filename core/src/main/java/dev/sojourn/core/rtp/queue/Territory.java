package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Picks random chunks for a region, and records the result of every search so that bad chunks are
 * not picked again. Its pool is built off the tick threads, at the start and whenever the world
 * border has moved.
 */
final class Territory {
  private static final Logger LOG = LoggerFactory.getLogger(Territory.class);
  private static final int TICKS_BETWEEN_DRAWINGS = Scheduler.TICKS_PER_SECOND;
  private static final int TICKS_AFTER_FAILURE = 30 * Scheduler.TICKS_PER_SECOND;
  private static final int TILES_SAVED_A_SECOND = 256;

  private final Plan plan;
  private final Scheduler scheduler;
  private final Journal journal;
  private final Rejections rejections;
  private final BiomeRecall recall;
  private @Nullable Atlas atlas;
  private boolean drawing;
  private boolean retrying;
  private boolean failing;
  private boolean forgetting;
  private long tick;
  private long nextDrawing;

  Territory(
      Plan plan, Scheduler scheduler, Journal journal, Rejections rejections, BiomeRecall recall) {
    this.plan = plan;
    this.scheduler = scheduler;
    this.journal = journal;
    this.rejections = rejections;
    this.recall = recall;
  }

  void pulse() {
    tick++;
    if (drawing || !journal.isAccepting()) {
      return;
    }
    if ((forgetting || !isCurrent()) && tick >= nextDrawing) {
      draw(plan.world().border());
    } else if (tick % Scheduler.TICKS_PER_SECOND == 0) {
      save(TILES_SAVED_A_SECOND);
    }
  }

  /**
   * Identifies the rules and the world that results are valid for; empty until the pool is built.
   */
  Optional<String> edition() {
    return Optional.ofNullable(atlas).map(drawn -> drawn.survey().edition());
  }

  /**
   * Deletes all that was learned, in this commit. Bad chunks can be picked again once the pool has
   * been rebuilt.
   */
  void forget(Commit commit) {
    forgetting = true;
    recall.forget(commit);
    if (atlas != null) {
      atlas.forget(commit);
    }
  }

  boolean isForgetting() {
    return forgetting;
  }

  /** False until the pool has first been built. */
  boolean isOpen() {
    return atlas != null;
  }

  long size() {
    return atlas == null ? 0 : atlas.pool().size();
  }

  boolean contains(ChunkPos chunk) {
    return atlas != null && atlas.pool().contains(chunk);
  }

  Optional<ChunkPos> pick(RandomGenerator random) {
    return atlas == null || size() == 0
        ? Optional.empty()
        : Optional.of(ChunkPos.ofKey(atlas.pool().pick(random)));
  }

  /** Records the result of searching a whole chunk. */
  void learn(ChunkPos chunk, Verdict verdict) {
    switch (verdict) {
      case Verdict.Good(Spot spot) -> recall.note(spot.biome(), chunk);
      case Rejection why -> reject(chunk, why);
    }
  }

  private void reject(ChunkPos chunk, Rejection why) {
    rejections.count(why);
    if (atlas != null && why.isLasting()) {
      atlas.pool().markBad(chunk);
    } else if (atlas != null && why == Rejection.UNAVAILABLE && isFinite()) {
      atlas.pool().leaveOut(chunk);
    }
  }

  /**
   * Why there is nothing to pick; empty if there is something, or a rebuild may yet change that.
   */
  Optional<Shortage> shortage() {
    if (atlas == null) {
      return failing ? Optional.of(Shortage.NO_LAND) : Optional.empty();
    }
    return size() > 0 || forgetting || !isCurrent()
        ? Optional.empty()
        : Optional.of(atlas.fencedOff() ? Shortage.BEYOND_BORDER : Shortage.NO_LAND);
  }

  void save(int tiles) {
    if (atlas != null && !forgetting) {
      atlas.save(tiles);
      recall.save();
    }
  }

  /** Whether a chunk that is unavailable now will stay unavailable. */
  private boolean isFinite() {
    return plan.finishedOnly() || !plan.world().generates();
  }

  private boolean isCurrent() {
    return atlas != null && atlas.border().equals(plan.world().border());
  }

  private void draw(Border border) {
    drawing = true;
    boolean afresh = forgetting;
    save(Integer.MAX_VALUE);
    CompletableFuture<Survey> survey =
        atlas != null && !plan.followsBorder()
            ? CompletableFuture.completedFuture(atlas.survey())
            : CompletableFuture.supplyAsync(() -> Survey.of(plan, border), scheduler.offThread());
    Futures.then(
        survey.thenComposeAsync(
            land -> Atlas.draw(plan, land, border, journal), scheduler.offThread()),
        scheduler.global(),
        drawn -> adopt(drawn, afresh),
        this::postpone);
  }

  private void adopt(Atlas drawn, boolean afresh) {
    if (atlas == null) {
      recall.restore(
          new Shelf<>(journal, BiomeRecall.KIND, plan.region(), drawn.survey().edition()),
          scheduler.global());
    }
    if (afresh) {
      forgetting = false;
    } else if (atlas != null && !forgetting) {
      drawn.takeOver(atlas);
    } else if (atlas == null && drawn.survey().land().isEmpty()) {
      LOG.warn("The teleport region {} covers no chunk of {}.", plan.region(), plan.world().id());
    }
    atlas = drawn;
    drawing = false;
    retrying = false;
    failing = false;
    nextDrawing = tick + TICKS_BETWEEN_DRAWINGS;
  }

  /** The first failure may be a store outage, so it is retried without being logged. */
  private void postpone(Throwable failure) {
    drawing = false;
    if (!retrying || !journal.isAccepting()) {
      retrying = journal.isAccepting();
      return;
    }
    if (!failing) {
      LOG.error("The teleport region {} cannot be drawn up for now", plan.region(), failure);
    }
    failing = true;
    nextDrawing = tick + TICKS_AFTER_FAILURE;
  }
}
