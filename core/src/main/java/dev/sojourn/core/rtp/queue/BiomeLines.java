package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.LiveCheck;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Serves requests for a specific biome, in order for each biome. Spots come from the chunks that
 * were sampled for the biome. While there are none, random chunks are explored to find some. Any
 * thread may make a request.
 */
final class BiomeLines {
  private static final class Line {
    final HotQueue queue = new HotQueue(0, neverStored -> {});
    int fetching;
  }

  private final Plan plan;
  private final Territory territory;
  private final BiomeRecall recall;
  private final Explorers explorers;
  private final Crew fetchers;
  private final LiveCheck check;
  private final RandomGenerator random;
  private final Map<String, Line> lines = new ConcurrentHashMap<>();

  BiomeLines(
      Plan plan,
      Territory territory,
      BiomeRecall recall,
      Supplier<Crew> crews,
      LiveCheck check,
      RandomGenerator random) {
    this.plan = plan;
    this.territory = territory;
    this.recall = recall;
    this.explorers = new Explorers(plan, territory, crews.get(), check, random);
    this.fetchers = crews.get();
    this.check = check;
    this.random = random;
  }

  Offer ask(String biome, Waiter waiter, boolean again) {
    return lines.computeIfAbsent(biome, unused -> new Line()).queue.ask(waiter, again);
  }

  void pulse() {
    boolean atALoss = false;
    for (Map.Entry<String, Line> entry : lines.entrySet()) {
      entry.getValue().queue.expect(territory.shortage());
      atALoss |= territory.isOpen() && !fetchFor(entry.getKey(), entry.getValue());
    }
    if (atALoss) {
      explorers.roam();
    }
  }

  int waiting() {
    return lines.values().stream().mapToInt(line -> line.queue.waiting()).sum();
  }

  /** Returns false if a player is waiting and the biome has no sampled chunk left. */
  private boolean fetchFor(String biome, Line line) {
    while (line.fetching < line.queue.waiting() && fetchers.hasFreeHand()) {
      Optional<ChunkPos> recalled = recall.take(biome);
      if (recalled.isEmpty()) {
        return false;
      }
      recalled.filter(territory::contains).ifPresent(chunk -> fetch(chunk, biome, line));
    }
    return true;
  }

  /** A failed search does not mark the chunk as bad: it may have safe spots in another biome. */
  private void fetch(ChunkPos chunk, String biome, Line line) {
    int start = random.nextInt();
    line.fetching++;
    fetchers.send(
        chunk,
        plan.arrivalRadius(),
        then -> check.onlyIn(biome).search(chunk, start, then),
        (verdict, held) -> {
          line.fetching--;
          boolean served =
              verdict instanceof Verdict.Good(Spot spot)
                  && line.queue.add(new Reservation(new ColdQueue.Entry(biome, spot), held));
          if (!served) {
            held.close();
          }
        });
  }
}
