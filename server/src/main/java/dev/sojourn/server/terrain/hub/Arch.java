package dev.sojourn.server.terrain.hub;

import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/**
 * The arch around a gateway's pad, open to the south. It has no coloured glass, which would pass
 * for a portal: a gateway brings its own.
 *
 * @param family the start of the names of its stairs, slab and wall
 * @param isTaken whether a bundled dungeon has its gateway here. Such an arch has a lit pad and a
 *     window behind it, and the others are plain ways through
 */
record Arch(String bricks, String family, String carved, boolean isTaken) {
  /** North, east, south, west. */
  static final List<Arch> BY_SIDE =
      List.of(
          new Arch("mossy_stone_bricks", "mossy_stone_brick", "chiseled_stone_bricks", true),
          new Arch("cut_sandstone", "sandstone", "chiseled_sandstone", true),
          new Arch("deepslate_tiles", "deepslate_tile", "chiseled_deepslate", false),
          new Arch("prismarine_bricks", "prismarine", "dark_prismarine", false));

  /** The placer's origin is the block under the pad. */
  void build(Mason mason) {
    mason.fill(-2, 0, -1, 2, 0, 1, bricks);
    mason.set(0, 0, 0, isTaken ? "sea_lantern" : bricks);
    mason.fill(-1, 1, -1, 1, 4, -1, isTaken ? "glass" : "air");
    mason.fill(-1, 5, -1, 1, 5, 0, bricks);
    mason.stack(0, 5, 0, "sea_lantern", carved, family + "_wall", "lantern");
    mason.set(0, 6, -1, family + "_slab");
    pier(mason, -1, "east", "west");
    pier(mason, 1, "west", "east");
  }

  private void pier(Mason mason, int hand, String inwards, String outwards) {
    String slope = family + "_stairs[facing=" + inwards + "]";
    for (int z = -1; z <= 0; z++) {
      mason.stack(2 * hand, 1, z, carved, bricks, bricks, carved, slope);
    }
    mason.set(hand, 4, 0, family + "_stairs[half=top,facing=" + outwards + "]");
    mason.set(hand, 6, 0, slope);
    mason.stack(3 * hand, 1, 0, bricks, slope);
    mason.stack(2 * hand, 1, 1, family + "_wall", "lantern");
  }
}
