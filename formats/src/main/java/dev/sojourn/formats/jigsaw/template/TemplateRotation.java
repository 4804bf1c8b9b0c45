package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Quarter turns about a template's origin, clockwise when seen from above. */
public enum TemplateRotation {
  NONE(0),
  CLOCKWISE(1),
  HALF(2),
  ANTICLOCKWISE(3);

  /** In the order in which the game draws them. */
  public static final List<TemplateRotation> ALL = List.of(values());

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

  private final int quarters;

  TemplateRotation(int quarters) {
    this.quarters = quarters;
  }

  public int quarters() {
    return quarters;
  }

  public int degrees() {
    return 90 * quarters;
  }

  /** The rotation that undoes this one. */
  public TemplateRotation inverse() {
    return ALL.get(-quarters & 3);
  }

  public BlockPos rotate(BlockPos pos) {
    return switch (this) {
      case NONE -> pos;
      case CLOCKWISE -> new BlockPos(-pos.z(), pos.y(), pos.x());
      case HALF -> new BlockPos(-pos.x(), pos.y(), -pos.z());
      case ANTICLOCKWISE -> new BlockPos(pos.z(), pos.y(), -pos.x());
    };
  }

  public BlockBox rotate(BlockBox box) {
    return BlockBox.spanning(rotate(box.min()), rotate(box.max()));
  }

  public BlockDirection rotate(BlockDirection direction) {
    return direction.isVertical()
        ? direction
        : BlockDirection.HORIZONTAL.get(
            (BlockDirection.HORIZONTAL.indexOf(direction) + quarters) & 3);
  }

  /**
   * Turns the properties that the state gives: see {@link BlockAndEntityRegistry#withDefaults} for
   * the others.
   */
  public BlockState rotate(BlockState state) {
    if (this == NONE || state.properties().isEmpty()) {
      return state;
    }
    Map<String, String> turned = new HashMap<>();
    // The sides of fences, panes, walls and wire are the properties named for a compass point.
    state
        .properties()
        .forEach((name, value) ->
            turned.put(advance(COMPASS, name, quarters), rotateValue(name, value)));
    return new BlockState(state.id(), turned);
  }

  private String rotateValue(String name, String value) {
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
