package dev.sojourn.server.terrain.hub;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/**
 * A timbered hut with a fenced garden to its south. Coordinates count from the middle of its floor.
 */
final class Hut {
  private static final BlockPos DOOR = new BlockPos(0, 1, 2);
  private static final BlockPos TRAPDOOR = new BlockPos(2, 0, 3);
  private static final BlockPos GATE = new BlockPos(-3, 1, 5);
  private static final BlockPos IRON_DOOR = new BlockPos(-3, 1, 0);
  private static final BlockPos BUTTON = new BlockPos(-4, 2, -1);
  private static final BlockPos LEVER = new BlockPos(-4, 2, 1);
  private static final int GARDEN_END = 7;

  private Hut() {}

  static Hub.Fittings fittings(BlockPos floor) {
    return new Hub.Fittings(
        floor.plus(DOOR),
        floor.plus(TRAPDOOR),
        floor.plus(GATE),
        floor.plus(IRON_DOOR),
        floor.plus(BUTTON),
        floor.plus(LEVER));
  }

  static void build(Mason mason) {
    walls(mason);
    roof(mason);
    furnish(mason);
    garden(mason);
    door(mason, DOOR, "oak_door", "north");
    door(mason, IRON_DOOR, "iron_door", "east");
    fit(mason, BUTTON, "stone_button[face=wall,facing=west]");
    fit(mason, LEVER, "lever[face=wall,facing=west]");
    fit(mason, GATE, "oak_fence_gate[facing=east]");
    fit(mason, TRAPDOOR, "oak_trapdoor[half=top,facing=south]");
    fit(mason, TRAPDOOR.below(), "barrel[facing=up]");
  }

  private static void walls(Mason mason) {
    mason.mottle(-3, 0, -2, 3, 1, 2, List.of("cobblestone", "cobblestone", "mossy_cobblestone"));
    mason.fill(-3, 2, -2, 3, 4, 2, "white_terracotta");
    mason.fill(-3, 4, -2, 3, 4, 2, "stripped_spruce_log[axis=x]");
    mason.fill(-3, 5, -1, 3, 5, 1, "white_terracotta");
    mason.fill(-2, 1, -1, 2, 5, 1, "air");
    mason.fill(-2, 0, -1, 2, 0, 1, "oak_planks");
    for (int x = -3; x <= 3; x += 6) {
      mason.fill(x, 4, -1, x, 4, 1, "stripped_spruce_log[axis=z]");
      mason.fill(x, 1, -2, x, 4, -2, "spruce_log");
      mason.fill(x, 1, 2, x, 4, 2, "spruce_log");
      mason.stack(x, 5, 0, "glass_pane[north=true,south=true]", "spruce_planks");
    }
    String pane = "glass_pane[east=true,west=true]";
    mason.fill(-1, 2, -2, 1, 2, -2, pane);
    mason.set(-2, 2, 2, pane);
    mason.set(2, 2, 2, pane);
  }

  private static void roof(Mason mason) {
    for (int out = 1; out <= 3; out++) {
      mason.fill(-4, 7 - out, -out, 4, 7 - out, -out, "dark_oak_stairs[facing=south]");
      mason.fill(-4, 7 - out, out, 4, 7 - out, out, "dark_oak_stairs[facing=north]");
    }
    mason.fill(-4, 6, 0, 4, 6, 0, "dark_oak_planks");
    mason.fill(-4, 7, 0, 4, 7, 0, "dark_oak_slab");
    mason.fill(4, 1, -1, 4, 7, -1, "bricks");
    mason.set(4, 8, -1, "brick_wall");
    for (BlockPos hook :
        List.of(new BlockPos(0, 5, 0), new BlockPos(-4, 5, 0), new BlockPos(1, 3, 3))) {
      fit(mason, hook, "lantern[hanging=true]");
    }
  }

  private static void furnish(Mason mason) {
    mason.stack(2, 1, -1, "bookshelf", "bookshelf");
    mason.stack(2, 1, 0, "cartography_table", "lantern");
    mason.set(2, 1, 1, "oak_stairs[facing=south]");
    mason.fill(-1, 1, -1, 1, 1, -1, "red_carpet");
  }

  private static void garden(Mason mason) {
    mason.fill(-2, 1, GARDEN_END, 2, 1, GARDEN_END, "oak_fence[east=true,west=true]");
    mason.fill(-3, 1, 3, -3, 1, GARDEN_END - 1, "oak_fence[north=true,south=true]");
    mason.fill(3, 1, 3, 3, 1, GARDEN_END - 1, "oak_fence[north=true,south=true]");
    mason.stack(-3, 1, GARDEN_END, "oak_fence[north=true,east=true]", "lantern");
    mason.stack(3, 1, GARDEN_END, "oak_fence[north=true,west=true]", "lantern");
    mason.mottle(-2, 1, 6, 2, 1, 6, List.of("poppy", "dandelion", "cornflower", "pink_tulip"));
    // Paved, so that no grass grows in the way: to the iron door, and through the gate to the
    // other.
    List<String> path = List.of("cobblestone", "andesite", "gravel");
    mason.mottle(-5, 0, -1, -4, 0, 6, path);
    mason.mottle(-3, 0, 5, 0, 0, 5, path);
    mason.mottle(0, 0, 3, 1, 0, 4, path);
  }

  private static void door(Mason mason, BlockPos lower, String block, String facing) {
    fit(mason, lower, block + "[half=lower,facing=" + facing + "]");
    fit(mason, lower.above(), block + "[half=upper,facing=" + facing + "]");
  }

  private static void fit(Mason mason, BlockPos pos, String block) {
    mason.set(pos.x(), pos.y(), pos.z(), block);
  }
}
