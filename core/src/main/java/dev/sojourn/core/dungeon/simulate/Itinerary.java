package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.CheckpointOptions;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.jigsaw.Marker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The markers of a layout that a player has to be able to walk to, and has not yet. */
final class Itinerary {
  private static final Set<String> BARE_KINDS = Set.of(Aim.ENTRY, CheckpointOptions.KIND);

  private final Map<Marker, Goal> goals = new LinkedHashMap<>();

  Itinerary(Blueprint layout, Terrain terrain, SafetyRule rule) {
    for (Marker marker : layout.blocks().markers()) {
      if (marker.kind().equals(TriggerOptions.KIND)) {
        layout.tripwires().stream()
            .filter(wire -> wire.pos().equals(marker.pos()))
            .forEach(wire -> goals.put(marker, Goal.tripping(wire, terrain, rule)));
      } else if (isVisited(marker)) {
        goals.put(marker, Goal.touching(marker.pos(), terrain));
      }
    }
  }

  /** Removes the markers that are reachable now. */
  void update(Walk walk) {
    goals.values().removeIf(goal -> walk.to(goal).isPresent());
  }

  Stream<String> faults() {
    return goals.keySet().stream().map(marker -> "Nobody can walk to " + describe(marker) + ".");
  }

  static String describe(Marker marker) {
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
  private static boolean isVisited(Marker marker) {
    boolean bare = marker.name().isEmpty() && marker.options().isEmpty();
    return bare ? BARE_KINDS.contains(marker.kind()) : !marker.kind().equals(GateOptions.KIND);
  }
}
