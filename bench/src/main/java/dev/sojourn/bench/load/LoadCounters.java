package dev.sojourn.bench.load;

import dev.sojourn.bench.measure.SortedMeasurements;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts what the clients did and saw during a period. Written by the client pool's thread. */
final class LoadCounters {
  enum Count {
    MOVES,
    BYTES,
    CHUNKS,
    HITS,
    WOUNDS,
    DEATHS,
    TELEPORTS
  }

  private final Map<Count, Long> counts = new EnumMap<>(Count.class);
  private final Set<String> attackers = new HashSet<>();
  private final List<Double> viewMillis = new ArrayList<>();

  void add(Count count, long amount) {
    counts.merge(count, amount, Long::sum);
  }

  /** Records that the server confirmed this client's hit on a mob. */
  void hit(String client) {
    add(Count.HITS, 1);
    attackers.add(client);
  }

  /** Records the time from a client's teleport command until it had every chunk in view. */
  void recordViewLoaded(double millis) {
    viewMillis.add(millis);
  }

  long get(Count count) {
    return counts.getOrDefault(count, 0L);
  }

  int attackers() {
    return attackers.size();
  }

  SortedMeasurements viewMillis() {
    return new SortedMeasurements(viewMillis);
  }
}
