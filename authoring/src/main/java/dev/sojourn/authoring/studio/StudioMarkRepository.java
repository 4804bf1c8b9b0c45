package dev.sojourn.authoring.studio;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.platform.Location;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored marks of all authors. */
final class StudioMarkRepository {
  private final Map<String, StudioMark> byId;

  StudioMarkRepository(Map<String, StudioMark> stored) {
    this.byId = new HashMap<>(stored);
  }

  /** The marks within this distance, nearest first. */
  List<StudioMark> near(Location place, double distance) {
    return byId.values().stream()
        .filter(mark -> mark.location().distanceTo(place) <= distance)
        .sorted(
            Comparator.comparingDouble((StudioMark mark) -> mark.location().distanceTo(place))
                .thenComparing(StudioMark::id))
        .toList();
  }

  List<StudioMark> within(RoomSelection selection) {
    return byId.values().stream()
        .filter(
            mark -> mark.world().equals(selection.world()) && selection.box().contains(mark.pos()))
        .toList();
  }

  /** The existing mark in the same block as this one, if any. */
  Optional<StudioMark> atSameBlock(StudioMark mark) {
    return Optional.ofNullable(byId.get(mark.id()));
  }

  void put(Commit commit, StudioMark mark) {
    byId.put(mark.id(), mark);
    commit.put(StudioMark.KIND, mark.id(), mark);
  }

  void remove(Commit commit, StudioMark mark) {
    byId.remove(mark.id());
    commit.delete(StudioMark.KIND, mark.id());
  }
}
