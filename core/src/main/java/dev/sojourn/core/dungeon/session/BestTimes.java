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

  /** More than are shown, so that removing a time brings back the one that it pushed out. */
  private static final int KEPT = 50;

  private final Map<String, Table> tables;

  BestTimes(Map<String, Table> stored) {
    tables = new HashMap<>(stored);
  }

  /** The shown times, quickest first. Of equal times, the earlier comes first. */
  public List<BestTime> of(String dungeon) {
    return kept(dungeon).stream().limit(PLACES).toList();
  }

  /** The ids of the dungeons that have a time, whether or not they are still defined. */
  public List<String> dungeons() {
    return tables.keySet().stream().sorted().toList();
  }

  private List<BestTime> kept(String dungeon) {
    return Optional.ofNullable(tables.get(dungeon)).map(Table::times).orElse(List.of());
  }

  /**
   * Adds a time and returns its place, from 1. Empty if the same team or ten others were at least
   * as quick.
   */
  public Optional<Integer> submit(Commit commit, String dungeon, BestTime time) {
    List<BestTime> before = kept(dungeon);
    if (before.stream().anyMatch(old -> old.hasTeamOf(time) && old.ticks() <= time.ticks())) {
      return Optional.empty();
    }
    Table table =
        new Table(
            Stream.concat(before.stream().filter(old -> !old.hasTeamOf(time)), Stream.of(time))
                .sorted(Comparator.comparingLong(BestTime::ticks))
                .limit(KEPT)
                .toList());
    if (!table.times().contains(time)) {
      return Optional.empty();
    }
    tables.put(dungeon, table);
    commit.put(KIND, dungeon, table);
    return Optional.of(table.times().indexOf(time) + 1).filter(place -> place <= PLACES);
  }

  public void remove(Commit commit, String dungeon, BestTime time) {
    Table table = new Table(kept(dungeon).stream().filter(other -> !other.equals(time)).toList());
    if (table.times().isEmpty()) {
      tables.remove(dungeon);
      commit.delete(KIND, dungeon);
    } else {
      tables.put(dungeon, table);
      commit.put(KIND, dungeon, table);
    }
  }

  record Table(List<BestTime> times) {
    Table {
      times = List.copyOf(times);
    }
  }
}
