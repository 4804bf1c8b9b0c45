package dev.sojourn.server.terrain.hub;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/**
 * A timbered hut with a fenced garden to its south. Coordinates count from the middle of its floor.
 */
final class HubHutBuilder {
  private static final BlockPos DOOR = new BlockPos(0, 1, 2);
  private static final BlockPos TRAPDOOR = new BlockPos(2, 0, 3);
  private static final BlockPos GATE = new BlockPos(-3, 1, 5);
  private static final BlockPos IRON_DOOR = new BlockPos(-3, 1, 0);
  private static final BlockPos BUTTON = new BlockPos(-4, 2, -1);
  private static final BlockPos LEVER = new BlockPos(-4, 2, 1);
  private static final int GARDEN_END = 7;

  private HubHutBuilder() {}

  static void build(LandmarkBlockPlacer placer) {
    walls(placer);
    roof(placer);
    furnish(placer);
    garden(placer);
    door(placer, DOOR, "oak_door", "north");
    door(placer, IRON_DOOR, "iron_door", "east");
    place(placer, BUTTON, "stone_button[face=wall,facing=west]");
    place(placer, LEVER, "lever[face=wall,facing=west]");
    place(placer, GATE, "oak_fence_gate[facing=east]");
    place(placer, TRAPDOOR, "oak_trapdoor[half=top,facing=south]");
    place(placer, TRAPDOOR.below(), "barrel[facing=up]");
  }

  private static void walls(LandmarkBlockPlacer placer) {
    placer.fillRandom(
        -3, 0, -2, 3, 1, 2, List.of("cobblestone", "cobblestone", "mossy_cobblestone"));
    placer.fill(-3, 2, -2, 3, 4, 2, "white_terracotta");
    placer.fill(-3, 4, -2, 3, 4, 2, "stripped_spruce_log[axis=x]");
    placer.fill(-3, 5, -1, 3, 5, 1, "white_terracotta");
    placer.fill(-2, 1, -1, 2, 5, 1, "air");
    placer.fill(-2, 0, -1, 2, 0, 1, "oak_planks");
    for (int x = -3; x <= 3; x += 6) {
      placer.fill(x, 4, -1, x, 4, 1, "stripped_spruce_log[axis=z]");
      placer.fill(x, 1, -2, x, 4, -2, "spruce_log");
      placer.fill(x, 1, 2, x, 4, 2, "spruce_log");
      placer.stack(x, 5, 0, "glass_pane[north=true,south=true]", "spruce_planks");
    }
    String pane = "glass_pane[east=true,west=true]";
    placer.fill(-1, 2, -2, 1, 2, -2, pane);
    placer.set(-2, 2, 2, pane);
    placer.set(2, 2, 2, pane);
  }

  private static void roof(LandmarkBlockPlacer placer) {
    for (int out = 1; out <= 3; out++) {
      placer.fill(-4, 7 - out, -out, 4, 7 - out, -out, "dark_oak_stairs[facing=south]");
      placer.fill(-4, 7 - out, out, 4, 7 - out, out, "dark_oak_stairs[facing=north]");
    }
    placer.fill(-4, 6, 0, 4, 6, 0, "dark_oak_planks");
    placer.fill(-4, 7, 0, 4, 7, 0, "dark_oak_slab");
    placer.fill(4, 1, -1, 4, 7, -1, "bricks");
    placer.set(4, 8, -1, "brick_wall");
    for (BlockPos hook :
        List.of(new BlockPos(0, 5, 0), new BlockPos(-4, 5, 0), new BlockPos(1, 3, 3))) {
      place(placer, hook, "lantern[hanging=true]");
    }
  }

  private static void furnish(LandmarkBlockPlacer placer) {
    placer.stack(2, 1, -1, "bookshelf", "bookshelf");
    placer.stack(2, 1, 0, "cartography_table", "lantern");
    placer.set(2, 1, 1, "oak_stairs[facing=south]");
    placer.fill(-1, 1, -1, 1, 1, -1, "red_carpet");
  }

  private static void garden(LandmarkBlockPlacer placer) {
    placer.fill(-2, 1, GARDEN_END, 2, 1, GARDEN_END, "oak_fence[east=true,west=true]");
    placer.fill(-3, 1, 3, -3, 1, GARDEN_END - 1, "oak_fence[north=true,south=true]");
    placer.fill(3, 1, 3, 3, 1, GARDEN_END - 1, "oak_fence[north=true,south=true]");
    placer.stack(-3, 1, GARDEN_END, "oak_fence[north=true,east=true]", "lantern");
    placer.stack(3, 1, GARDEN_END, "oak_fence[north=true,west=true]", "lantern");
    placer.fillRandom(-2, 1, 6, 2, 1, 6, List.of("poppy", "dandelion", "cornflower", "pink_tulip"));
    // Paved, so that no grass grows in the way: to the iron door, and through the gate to the
    // other.
    List<String> path = List.of("cobblestone", "andesite", "gravel");
    placer.fillRandom(-5, 0, -1, -4, 0, 6, path);
    placer.fillRandom(-3, 0, 5, 0, 0, 5, path);
    placer.fillRandom(0, 0, 3, 1, 0, 4, path);
  }

  private static void door(
      LandmarkBlockPlacer placer, BlockPos lower, String block, String facing) {
    place(placer, lower, block + "[half=lower,facing=" + facing + "]");
    place(placer, lower.above(), block + "[half=upper,facing=" + facing + "]");
  }

  private static void place(LandmarkBlockPlacer placer, BlockPos pos, String block) {
    placer.set(pos.x(), pos.y(), pos.z(), block);
  }
}
