package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a connector symbol of a room's legend. By default the connector faces out of the room. */
final class ConnectorSymbol {
  private ConnectorSymbol() {}

  static Symbol read(Node node, BlockState finalState) {
    String name = node.get("connector").id().required();
    String target = node.get("target").id().or(name);
    String pool = node.get("pool").id().or(Connector.NOTHING);
    Optional<Direction> facing = node.get("facing").oneOf(Direction.class).optional();
    Direction top =
        node.get("top")
            .oneOf(Direction.class)
            .check(side -> !side.isVertical(), "must be north, east, south or west")
            .or(Direction.NORTH);
    Optional<Boolean> rollable =
        node.get("joint").oneOf(Map.of("rollable", true, "aligned", false)).optional();
    int selection = priority(node.get("selection_priority"));
    int placement = priority(node.get("placement_priority"));
    return (room, size, pos) -> {
      Direction front = facing.orElseGet(() -> outward(size, pos));
      room.connector(
          new Connector(
              pos,
              front,
              front.isVertical() ? top : Direction.UP,
              name,
              target,
              pool,
              rollable.orElse(front.isVertical()),
              finalState,
              selection,
              placement));
    };
  }

  private static int priority(Node node) {
    return node.integer(Integer.MIN_VALUE, Integer.MAX_VALUE).or(0);
  }

  /**
   * The side that faces out. A wall is preferred to the floor or the ceiling, since a doorway may
   * lie in the lowest layer.
   */
  private static Direction outward(BlockPos size, BlockPos pos) {
    Box room = Box.spanning(BlockPos.ORIGIN, size.plus(-1, -1, -1));
    List<Direction> sides =
        Arrays.stream(Direction.values()).filter(side -> !room.contains(side.from(pos))).toList();
    List<Direction> walls = sides.stream().filter(side -> !side.isVertical()).toList();
    List<Direction> choices = walls.isEmpty() ? sides : walls;
    if (choices.size() != 1) {
      throw new IllegalArgumentException(
          "it is not on exactly one side of the room, so its connector needs a facing");
    }
    return choices.getFirst();
  }
}
