package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.LiveCheck;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Checks chunks only so that the region learns which are bad and which biomes they have. It reads
 * the region files if there are any, and otherwise loads the chunks.
 */
final class Explorers {
  private static final int PICKS_PER_READ = 64;

  private final Territory territory;
  private final Optional<Prefilter> prefilter;
  private final Crew crew;
  private final LiveCheck check;
  private final RandomGenerator random;
  private final Queue<ChunkPos> toLoad = new ArrayDeque<>();
  private boolean reading;

  Explorers(Plan plan, Territory territory, Crew crew, LiveCheck check, RandomGenerator random) {
    this.territory = territory;
    this.prefilter = plan.files().map(files -> new Prefilter(plan, files));
    this.crew = crew;
    this.check = check;
    this.random = random;
  }

  /** Checks random chunks for one tick. Those that the region files cannot decide are loaded. */
  void roam() {
    if (toLoad.isEmpty() && !reading) {
      List<ChunkPos> picks =
          Stream.generate(() -> territory.pick(random))
              .limit(PICKS_PER_READ)
              .flatMap(Optional::stream)
              .distinct()
              .toList();
      if (prefilter.isPresent()) {
        read(
            picks,
            verdicts ->
                picks.stream().filter(pick -> !verdicts.containsKey(pick)).forEach(toLoad::add));
      } else {
        toLoad.addAll(picks);
      }
    }
    pulse();
  }

  /** Checks all of these chunks. If the world has region files, no chunk is loaded or generated. */
  void cover(List<ChunkPos> chunks) {
    if (prefilter.isPresent()) {
      read(chunks, unused -> {});
    } else {
      toLoad.addAll(chunks);
    }
  }

  void pulse() {
    while (crew.hasFreeHand() && !toLoad.isEmpty()) {
      ChunkPos chunk = toLoad.remove();
      int start = random.nextInt();
      if (territory.contains(chunk)) {
        crew.send(
            chunk,
            0,
            then -> check.search(chunk, start, then),
            (verdict, ticket) -> {
              ticket.close();
              territory.learn(chunk, verdict);
            });
      }
    }
  }

  /** How many chunks still wait to be loaded. */
  int pending() {
    return toLoad.size();
  }

  boolean isIdle() {
    return !reading && toLoad.isEmpty() && crew.busy() == 0;
  }

  /** Drops the chunks whose loads have not started. */
  void callOff() {
    toLoad.clear();
  }

  private void read(List<ChunkPos> chunks, Consumer<Map<ChunkPos, Verdict>> then) {
    reading = true;
    prefilter
        .orElseThrow()
        .sift(
            chunks,
            check.scheduler(),
            verdicts -> {
              reading = false;
              verdicts.forEach(territory::learn);
              then.accept(verdicts);
            });
  }
}
