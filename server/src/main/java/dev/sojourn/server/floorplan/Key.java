package dev.sojourn.server.floorplan;

import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.formats.jigsaw.Marker;
import dev.sojourn.server.picture.Colours;
import dev.sojourn.server.picture.Legend;
import dev.sojourn.server.picture.Sheet;
import dev.sojourn.server.picture.Symbol;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The colours and symbols of a floor plan. */
final class Key {
  static final int WALL = 0xc9d1dc;
  static final int OTHER_LEVEL = 0x272f3b;
  static final int GATE = 0xff5d5d;
  static final int TRIGGER = 0xffd166;
  static final Symbol ARRIVAL = new Symbol(Symbol.Form.TRIANGLE, 0x6ee787);

  private static final int[] HEIGHTS = {0x3b3f8c, 0x2f6690, 0x2f7f78, 0x5e8a48, 0x9a823c};
  private static final Map<Matter, Integer> FITTINGS =
      new EnumMap<>(
          Map.of(
              Matter.DOOR,
              0xd9964a,
              Matter.LADDER,
              0xe58fd0,
              Matter.WATER,
              0x4aa8ff,
              Matter.LAVA,
              0xff7a1a));

  /**
   * A smaller range of heights uses only the middle of the colour ramp, so that one step does not
   * look like another storey.
   */
  private static final int FULL_RANGE = 16;

  private final int lowest;
  private final int highest;

  Key(int lowest, int highest) {
    this.lowest = lowest;
    this.highest = highest;
  }

  int floor(int y) {
    double range = Math.max(highest - lowest, FULL_RANGE);
    return Colours.ramp(0.4 + (y - (lowest + highest) / 2.0) / range * 1.2, HEIGHTS);
  }

  static Optional<Integer> fitting(Matter matter) {
    return Optional.ofNullable(FITTINGS.get(matter));
  }

  static Symbol marker(String kind) {
    return switch (kind) {
      case TriggerOptions.KIND -> new Symbol(Symbol.Form.DOT, TRIGGER);
      case GateOptions.KIND -> Symbol.swatch(GATE);
      case "spawner" -> new Symbol(Symbol.Form.DIAMOND, 0xff8fa3);
      case "chest" -> new Symbol(Symbol.Form.DISC, 0xf4a83d);
      case "checkpoint" -> new Symbol(Symbol.Form.TRIANGLE, 0x7cd4ff);
      default -> new Symbol(Symbol.Form.DISC, 0xc9a7ff);
    };
  }

  Legend legend(Exhibit exhibit, Set<Matter> shown) {
    Legend legend = new Legend().heading("Floors");
    IntStream.of(highest, (lowest + highest) / 2, lowest)
        .distinct()
        .forEach(y -> legend.entry(Symbol.swatch(floor(y)), "At y " + y));
    legend.entry(Symbol.swatch(WALL), "Wall");
    FITTINGS.forEach((matter, colour) -> {
      if (shown.contains(matter)) {
        legend.entry(Symbol.swatch(colour), capitalised(matter.name()));
      }
    });
    Map<String, Long> kinds =
        exhibit.blocks().markers().stream()
            .filter(marker -> exhibit.arrival().isEmpty() || !marker.kind().equals(Aim.ENTRY))
            .collect(Collectors.groupingBy(Marker::kind, TreeMap::new, Collectors.counting()));
    if (exhibit.arrival().isPresent() || !kinds.isEmpty()) {
      legend.heading("Markers");
    }
    exhibit.arrival().ifPresent(feet -> legend.entry(ARRIVAL, "Arrival"));
    kinds.forEach(
        (kind, count) -> legend.entry(marker(kind), capitalised(kind), Sheet.figure(count)));
    return legend;
  }

  private static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT)
        + word.substring(1).toLowerCase(Locale.ROOT);
  }
}
