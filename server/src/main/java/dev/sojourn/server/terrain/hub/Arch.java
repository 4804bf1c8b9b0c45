package dev.sojourn.server.terrain.hub;

import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/**
 * The arch around a gateway's pad, open to the south and closed behind.
 *
 * @param family the start of the names of its stairs, slab and wall
 * @param glass what closes its back
 */
record Arch(String bricks, String family, String carved, String glass) {
  /** North, east, south, west. */
  static final List<Arch> BY_SIDE =
      List.of(
          new Arch("mossy_stone_bricks", "mossy_stone_brick", "chiseled_stone_bricks", "lime"),
          new Arch("cut_sandstone", "sandstone", "chiseled_sandstone", "orange"),
          new Arch("deepslate_tiles", "deepslate_tile", "chiseled_deepslate", "purple"),
          new Arch("prismarine_bricks", "prismarine", "dark_prismarine", "light_blue"));

  /** The mason's origin is the block under the pad. */
  void build(Mason mason) {
    mason.fill(-2, 0, -1, 2, 0, 1, bricks);
    mason.set(0, 0, 0, "sea_lantern");
    mason.fill(-1, 1, -1, 1, 4, -1, glass + "_stained_glass");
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
