package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Each dungeon's ten quickest teams. */
public final class BestTimes {
  static final Kind<Table> KIND = Kind.json("dungeon_times", Table.class);

  private static final int PLACES = 10;

  private final Map<String, Table> tables;

  BestTimes(Map<String, Table> stored) {
    tables = new HashMap<>(stored);
  }

  /** The quickest first; of equal times, the earlier. */
  public List<BestTime> of(String dungeon) {
    return Optional.ofNullable(tables.get(dungeon)).map(Table::times).orElse(List.of());
  }

  /** Returns the place that it takes, from 1; or empty, if its team or ten others did as well. */
  public Optional<Integer> submit(Commit commit, String dungeon, BestTime time) {
    List<BestTime> before = of(dungeon);
    if (before.stream().anyMatch(old -> old.hasTeamOf(time) && old.ticks() <= time.ticks())) {
      return Optional.empty();
    }
    Table table =
        new Table(
            Stream.concat(before.stream().filter(old -> !old.hasTeamOf(time)), Stream.of(time))
                .sorted(Comparator.comparingLong(BestTime::ticks))
                .limit(PLACES)
                .toList());
    if (!table.times().contains(time)) {
      return Optional.empty();
    }
    tables.put(dungeon, table);
    commit.put(KIND, dungeon, table);
    return Optional.of(table.times().indexOf(time) + 1);
  }

  record Table(List<BestTime> times) {
    Table {
      times = List.copyOf(times);
    }
  }
}
