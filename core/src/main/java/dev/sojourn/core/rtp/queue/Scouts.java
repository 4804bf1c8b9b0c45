package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.spot.LiveCheck;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Finds new spots for the cold queue. It takes a picked chunk, from the backlog if there is one,
 * loads it and searches it.
 */
final class Scouts {
  /**
   * After this many failed searches in a row, as in a region that is all claimed, it searches only
   * once a second unless a player is waiting.
   */
  private static final int DISCOURAGING = 128;

  private final Territory territory;
  private final Optional<Backlog> backlog;
  private final Crew crew;
  private final LiveCheck check;
  private final RandomGenerator random;
  private long misses;
  private int ticksToRest;

  Scouts(
      Territory territory,
      Optional<Backlog> backlog,
      Crew crew,
      LiveCheck check,
      RandomGenerator random) {
    this.territory = territory;
    this.backlog = backlog;
    this.crew = crew;
    this.check = check;
    this.random = random;
  }

  /**
   * Starts searches until {@code wanted} are running.
   *
   * @param urgent whether a player is waiting
   * @param found is called while the spot's chunk is still held
   */
  void pulse(int wanted, boolean urgent, Consumer<ColdQueue.Entry> found) {
    backlog.ifPresent(picks -> picks.pulse(random));
    int target = wanted;
    if (misses >= DISCOURAGING && !urgent) {
      ticksToRest = (ticksToRest + 1) % Scheduler.TICKS_PER_SECOND;
      target = ticksToRest == 0 ? Math.min(wanted, 1) : 0;
    }
    while (crew.busy() < target && crew.hasFreeHand()) {
      Optional<ChunkPos> next = backlog.isPresent() ? backlog.get().next() : territory.pick(random);
      if (next.isEmpty()) {
        return;
      }
      send(next.get(), found);
    }
  }

  int busy() {
    return crew.busy();
  }

  int backlog() {
    return backlog.map(Backlog::size).orElse(0);
  }

  private void send(ChunkPos chunk, Consumer<ColdQueue.Entry> found) {
    int start = random.nextInt();
    crew.send(
        chunk,
        0,
        then -> check.search(chunk, start, then),
        (verdict, ticket) -> hear(chunk, verdict, ticket, found));
  }

  private void hear(
      ChunkPos chunk, Verdict verdict, Handle ticket, Consumer<ColdQueue.Entry> found) {
    try (ticket) {
      territory.learn(chunk, verdict);
      switch (verdict) {
        case Verdict.Good(Spot spot) -> {
          misses = 0;
          found.accept(new ColdQueue.Entry(Long.toHexString(random.nextLong()), spot));
        }
        case Rejection why -> misses++;
      }
    }
  }
}
