package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The entry groups that are waiting, in order of request. Players with the same matchmaking key
 * enter one at a time, so each sees the run that an earlier one created.
 */
public final class Line implements Handle {
  /**
   * The limit across all dungeons. Other groups wait in the queue, where they cannot time out. If a
   * rush of players all started at once, each would wait for everyone's layouts to be planned, and
   * they could all time out together.
   */
  private static final int MOST_BUILDING = 4;

  private final Definitions definitions;
  private final Seating seating;
  private final Passage passage;
  private final List<Band> bands = new ArrayList<>();

  public Line(Definitions definitions, Seating seating, Passage passage) {
    this.definitions = definitions;
    this.seating = seating;
    this.passage = passage;
  }

  void add(Band band) {
    bands.add(band);
  }

  Stream<Band> bands() {
    return bands.stream().filter(band -> !band.entries().isEmpty());
  }

  private Stream<Entry> entries() {
    return bands.stream().flatMap(band -> band.entries().stream());
  }

  void tick(long now) {
    bands.forEach(band -> band.review(now));
    bands.removeIf(band -> band.entries().isEmpty());
    Set<Lobby> taken =
        bands()
            .filter(Band::hasSetOut)
            .map(Band::lobby)
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, Integer> queued = new HashMap<>();
    for (Band band : bands) {
      Optional<Definition> dungeon = definitions.find(band.lobby().dungeon());
      if (dungeon.isEmpty()) {
        band.entries().forEach(entry -> entry.callOff(Refusal.UNKNOWN));
      } else if (band.hasSetOut()
          ? !isUnderWay(band)
          : band.isMustered() && !taken.contains(band.lobby())) {
        serve(band, dungeon.get(), now, queued);
        if (band.hasSetOut()) {
          taken.add(band.lobby());
        }
      }
    }
  }

  @Override
  public void close() {
    entries().forEach(Entry::close);
    bands.clear();
  }

  /** {@code queued} counts, by dungeon, the earlier groups that found no room. */
  private void serve(Band band, Definition dungeon, long now, Map<String, Integer> queued) {
    Entry next = band.entries().getFirst();
    switch (seating.find(band, dungeon)) {
      case Seating.Seat.None(Refusal why) -> next.refuse(why);
      case Seating.Seat.In(Run run) -> {
        band.setOut();
        passage.join(next, run, now);
      }
      case Seating.Seat.InANewRun() -> {
        if (gathered(band.lobby()) < next.requirements().minPlayers()) {
          awaitMore(band, next.requirements().minPlayers(), now);
        } else if (seating.activeRuns(dungeon) + founding(dungeon) >= dungeon.terms().maxRuns()) {
          int place = queued.merge(dungeon.id(), 1, Integer::sum);
          band.report(Message.of("dungeon.queue.place").with("place", place));
        } else if (entries().filter(Entry::isBuilding).count() < MOST_BUILDING) {
          band.setOut();
          passage.found(next, dungeon, now);
        }
      }
    }
  }

  /**
   * Waits for more players only if strangers may join. A party's own run has nobody left to wait
   * for.
   */
  private static void awaitMore(Band band, int needed, long now) {
    if (band.lobby().party().isEmpty() && band.isPatient(now)) {
      band.report(Message.of("dungeon.queue.gathering").with("players", needed));
    } else {
      band.refuse(Refusal.TOO_FEW.message().with("players", needed));
    }
  }

  private int gathered(Lobby lobby) {
    return bands()
        .filter(band -> band.isMustered() && band.lobby().equals(lobby))
        .mapToInt(band -> band.entries().size())
        .sum();
  }

  private long founding(Definition dungeon) {
    return entries()
        .filter(entry -> entry.isFounding() && entry.booking().dungeon().equals(dungeon.id()))
        .count();
  }

  private static boolean isUnderWay(Band band) {
    return band.entries().stream().anyMatch(Entry::isUnderWay);
  }
}
