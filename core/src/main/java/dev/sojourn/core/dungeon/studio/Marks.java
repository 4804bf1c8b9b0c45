package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Commit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored marks of all authors. */
final class Marks {
  private final Map<String, Mark> byId;

  Marks(Map<String, Mark> stored) {
    this.byId = new HashMap<>(stored);
  }

  /** The marks within this distance, nearest first. */
  List<Mark> near(Location place, double distance) {
    return byId.values().stream()
        .filter(mark -> mark.location().distanceTo(place) <= distance)
        .sorted(
            Comparator.comparingDouble((Mark mark) -> mark.location().distanceTo(place))
                .thenComparing(Mark::id))
        .toList();
  }

  List<Mark> within(Region region) {
    return byId.values().stream()
        .filter(mark -> mark.world().equals(region.world()) && region.box().contains(mark.pos()))
        .toList();
  }

  /** The existing mark in the same block as this one, if any. */
  Optional<Mark> inPlaceOf(Mark mark) {
    return Optional.ofNullable(byId.get(mark.id()));
  }

  void put(Commit commit, Mark mark) {
    byId.put(mark.id(), mark);
    commit.put(Mark.KIND, mark.id(), mark);
  }

  void remove(Commit commit, Mark mark) {
    byId.remove(mark.id());
    commit.delete(Mark.KIND, mark.id());
  }
}
