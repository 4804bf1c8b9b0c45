package dev.sojourn.server.floorplan;

import dev.sojourn.core.dungeon.simulate.Shapes;
import dev.sojourn.core.ground.Mechanism;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Ids;

/** What a block is to a floor plan. */
enum Matter {
  AIR,
  /** A carpet, or a slab's lower half: walked over. */
  LOW,
  SOLID,
  DOOR,
  LADDER,
  WATER,
  LAVA;

  static Matter of(BlockState state, Shapes shapes) {
    if (Mechanism.of(state.id()).swings() && !state.id().endsWith("trapdoor")) {
      return DOOR;
    }
    double top = shapes.of(state).stream().mapToDouble(Shapes.Solid::maxY).max().orElse(0);
    return switch (Ids.brief(state.id())) {
      case "water" -> WATER;
      case "lava" -> LAVA;
      case "ladder" -> LADDER;
      default -> top == 0 ? AIR : top <= 0.5 ? LOW : SOLID;
    };
  }

  boolean bears() {
    return this == SOLID || this == WATER || this == LAVA;
  }
}
