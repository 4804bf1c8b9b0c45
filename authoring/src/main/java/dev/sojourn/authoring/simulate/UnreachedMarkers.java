package dev.sojourn.authoring.simulate;

import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.definition.CheckpointMarkerOptions;
import dev.sojourn.dungeons.definition.GateMarkerOptions;
import dev.sojourn.dungeons.definition.TriggerMarkerOptions;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.formats.jigsaw.LayoutMarker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The markers of a layout that a player has to be able to walk to, and has not yet. */
final class UnreachedMarkers {
  private static final Set<String> BARE_KINDS =
      Set.of(ActionTarget.ENTRY, CheckpointMarkerOptions.KIND);

  private final Map<LayoutMarker, WalkGoal> goals = new LinkedHashMap<>();

  UnreachedMarkers(DungeonLayout layout, LayoutCollisionMap map) {
    for (LayoutMarker marker : layout.blocks().markers()) {
      if (marker.kind().equals(TriggerMarkerOptions.KIND)) {
        layout.triggerMarkers().stream()
            .filter(trigger -> trigger.pos().equals(marker.pos()))
            .forEach(trigger -> goals.put(marker, WalkGoal.insideTrigger(trigger, map)));
      } else if (mustBeReachable(marker)) {
        goals.put(marker, WalkGoal.touching(marker.pos(), map));
      }
    }
  }

  /** Removes the markers that are reachable now. */
  void update(ReachabilitySearch search) {
    goals.values().removeIf(goal -> search.to(goal).isPresent());
  }

  Stream<String> faults() {
    return goals.keySet().stream().map(marker -> "Nobody can walk to " + describe(marker) + ".");
  }

  static String describe(LayoutMarker marker) {
    String name = marker.option("script").orElse(marker.name());
    return "the %s%s in %s, at %s"
        .formatted(
            marker.kind(),
            name.isEmpty() ? "" : " '" + name + "'",
            marker.piece().template(),
            marker.pos());
  }

  /**
   * A marker with no name or options is ignored unless its kind is known: packs use such markers
   * for their own mods.
   */
  private static boolean mustBeReachable(LayoutMarker marker) {
    boolean bare = marker.name().isEmpty() && marker.options().isEmpty();
    return bare
        ? BARE_KINDS.contains(marker.kind())
        : !marker.kind().equals(GateMarkerOptions.KIND);
  }
}
