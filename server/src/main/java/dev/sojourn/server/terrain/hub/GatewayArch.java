package dev.sojourn.server.terrain.hub;

import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/**
 * The arch around a gateway's pad, open to the south. It has no coloured glass, which would pass
 * for a portal: a gateway brings its own.
 *
 * @param family the start of the names of its stairs, slab and wall
 * @param hasGateway whether a bundled dungeon has its gateway here. Such an arch has a lit pad and
 *     a window behind it, and the others are plain ways through
 */
record GatewayArch(String bricks, String family, String carved, boolean hasGateway) {
  /** North, east, south, west. */
  static final List<GatewayArch> BY_SIDE =
      List.of(
          new GatewayArch("mossy_stone_bricks", "mossy_stone_brick", "chiseled_stone_bricks", true),
          new GatewayArch("cut_sandstone", "sandstone", "chiseled_sandstone", true),
          new GatewayArch("deepslate_tiles", "deepslate_tile", "chiseled_deepslate", false),
          new GatewayArch("prismarine_bricks", "prismarine", "dark_prismarine", false));

  /** The placer's origin is the block under the pad. */
  void build(LandmarkBlockPlacer placer) {
    placer.fill(-2, 0, -1, 2, 0, 1, bricks);
    placer.set(0, 0, 0, hasGateway ? "sea_lantern" : bricks);
    placer.fill(-1, 1, -1, 1, 4, -1, hasGateway ? "glass" : "air");
    placer.fill(-1, 5, -1, 1, 5, 0, bricks);
    placer.stack(0, 5, 0, "sea_lantern", carved, family + "_wall", "lantern");
    placer.set(0, 6, -1, family + "_slab");
    pier(placer, -1, "east", "west");
    pier(placer, 1, "west", "east");
  }

  private void pier(LandmarkBlockPlacer placer, int side, String inwards, String outwards) {
    String slope = family + "_stairs[facing=" + inwards + "]";
    for (int z = -1; z <= 0; z++) {
      placer.stack(2 * side, 1, z, carved, bricks, bricks, carved, slope);
    }
    placer.set(side, 4, 0, family + "_stairs[half=top,facing=" + outwards + "]");
    placer.set(side, 6, 0, slope);
    placer.stack(3 * side, 1, 0, bricks, slope);
    placer.stack(2 * side, 1, 1, family + "_wall", "lantern");
  }
}
