package dev.sojourn.core.rtp.spot;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks chunks that the caller keeps loaded. Any thread may call it. The callback runs once, on
 * the chunk's thread. It runs before the call returns if the caller is on that thread and every
 * verifier answers at once.
 */
public record LiveCheck(SpotRule rule, Verifiers verifiers, Scheduler scheduler) {
  private static final Logger LOG = LoggerFactory.getLogger(LiveCheck.class);

  public LiveCheck onlyIn(String biome) {
    return new LiveCheck(rule.onlyIn(biome), verifiers, scheduler);
  }

  /** Finds a spot that every verifier allows. */
  public void search(ChunkPos chunk, int start, Consumer<Verdict> then) {
    ownerOf(chunk)
        .execute(() -> {
          switch (look(chunk, blocks -> rule.find(blocks, start))) {
            case Verdict.Good(Spot spot) -> confirm(spot, then);
            case Rejection rejection -> then.accept(rejection);
          }
        });
  }

  /**
   * Checks a spot again. The blocks are checked last, so that they cannot change before it is used.
   */
  public void confirm(Spot spot, Consumer<Verdict> then) {
    Executor owner = ownerOf(spot.chunk());
    owner.execute(() ->
        Futures.then(
            verifiers.allow(spot.landing(), scheduler),
            owner,
            allowed -> then.accept(allowed ? judge(spot) : Rejection.VETOED),
            failure -> then.accept(Rejection.VETOED)));
  }

  private Verdict judge(Spot spot) {
    return look(spot.chunk(), blocks -> rule.judge(blocks, spot.feet()));
  }

  private Verdict look(ChunkPos chunk, Function<ChunkView, Verdict> inspect) {
    try {
      return rule.world().chunk(chunk).map(inspect).orElse(Rejection.UNAVAILABLE);
    } catch (RuntimeException fault) {
      // The caller holds tickets until it gets an answer, so it must get one.
      LOG.error("Chunk {} of {} cannot be checked", chunk, rule.world().id(), fault);
      return Rejection.UNAVAILABLE;
    }
  }

  private Executor ownerOf(ChunkPos chunk) {
    String world = rule.world().id();
    return task -> {
      if (scheduler.owns(world, chunk)) {
        task.run();
      } else {
        scheduler.at(world, chunk).execute(task);
      }
    };
  }
}
