package dev.sojourn.formats.jigsaw.template;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How the properties of a block state change when the block is turned. */
final class BlockPropertyRotation {
  private static final List<String> COMPASS = List.of("north", "east", "south", "west");

  /** The rail shapes that turning spells the wrong way round. */
  private static final Map<String, String> RAIL_SPELLING =
      Map.of(
          "south_north", "north_south",
          "west_east", "east_west",
          "east_north", "north_east",
          "west_north", "north_west",
          "east_south", "south_east",
          "west_south", "south_west");

  private static final List<String> SIXTEENTHS =
      IntStream.range(0, 16).mapToObj(Integer::toString).toList();

  private BlockPropertyRotation() {}

  static Map<String, String> of(Map<String, String> properties, int quarters) {
    Map<String, String> turned = new HashMap<>();
    // The sides of fences, panes, walls and wire are the properties named for a compass point.
    properties.forEach((name, value) ->
        turned.put(advance(COMPASS, name, quarters), value(name, value, quarters)));
    return turned;
  }

  private static String value(String name, String value, int quarters) {
    return switch (name) {
      case "facing" -> advance(COMPASS, value, quarters);
      case "axis" -> advance(List.of("x", "z"), value, quarters);
      case "rotation" -> advance(SIXTEENTHS, value, 4 * quarters);
      case "orientation", "shape" -> {
        // A stair's shape names no compass point, so it stays.
        String turned =
            Arrays.stream(value.split("_", -1))
                .map(word -> advance(COMPASS, word, quarters))
                .collect(Collectors.joining("_"));
        yield RAIL_SPELLING.getOrDefault(turned, turned);
      }
      default -> value;
    };
  }

  private static String advance(List<String> cycle, String value, int steps) {
    int index = cycle.indexOf(value);
    return index < 0 ? value : cycle.get((index + steps) % cycle.size());
  }
}
