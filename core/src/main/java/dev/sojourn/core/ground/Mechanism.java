package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a block does when a player uses it. There is no redstone: a switch works whatever touches it
 * or the block that it is on.
 */
public enum Mechanism {
  NONE,
  /** A door, trapdoor or fence gate that a hand or a switch opens. */
  DOOR,
  /** One that only a switch opens. */
  IRON_DOOR,
  /** A switch that springs back. */
  BUTTON,
  /** A switch that stays. */
  LEVER;

  /** Of the block with this id, which has its namespace. */
  public static Mechanism of(String id) {
    if (id.endsWith("door") || id.endsWith("fence_gate")) {
      return id.startsWith("minecraft:iron_") ? IRON_DOOR : DOOR;
    }
    return id.endsWith("_button") ? BUTTON : id.equals("minecraft:lever") ? LEVER : NONE;
  }

  public boolean swings() {
    return this == DOOR || this == IRON_DOOR;
  }

  /** The places that a switch works. A door's other half follows. */
  public static List<BlockPos> workedBy(BlockPos at, BlockState state) {
    return Stream.of(at, mounting(at, state)).flatMap(BlockPos::neighbours).distinct().toList();
  }

  /** The block that a switch is fixed to. */
  private static BlockPos mounting(BlockPos at, BlockState state) {
    return switch (state.property("face", "wall")) {
      case "floor" -> at.below();
      case "ceiling" -> at.above();
      default ->
          switch (state.property("facing", "north")) {
            case "south" -> at.plus(0, 0, -1);
            case "east" -> at.plus(-1, 0, 0);
            case "west" -> at.plus(1, 0, 0);
            default -> at.plus(0, 0, 1);
          };
    };
  }
}
