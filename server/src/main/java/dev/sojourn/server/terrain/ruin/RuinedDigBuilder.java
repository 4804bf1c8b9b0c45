package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/**
 * An abandoned excavation: three trenches that lay bare old walls, a hoist, and the diggers' camp.
 */
final class RuinedDigBuilder extends RuinBuilder {
  private static final List<String> TRODDEN = List.of("coarse_dirt", "coarse_dirt", "packed_mud");
  private static final List<String> OLD_WALL =
      List.of("mud_bricks", "mud_bricks", "bricks", "terracotta");
  private static final List<String> TILES =
      List.of("cyan_glazed_terracotta", "orange_glazed_terracotta", "blue_terracotta");
  private static final List<String> CANVAS =
      List.of("white_wool", "red_wool", "green_wool", "brown_wool");

  RuinedDigBuilder(PositionalRandom random, RuinBlockPalette stone) {
    super(random, stone);
  }

  @Override
  void build(LandmarkBlockPlacer placer) {
    placer.disc(
        14.5,
        (x, z, out) -> {
          if (random.chance(3 - out / 5)) {
            placer.set(x, 0, z, random.chance(0.15) ? stone.spoil() : random.pick(TRODDEN));
          }
        });
    for (int side = 0; side < 3; side++) {
      LandmarkBlockPlacer quarter = placer.turned(side);
      trench(quarter.at(3, 0, 3), random.between(5, 7), random.between(5, 7));
      heap(quarter.at(random.between(-2, -1), 0, 12));
      brokenColumn(quarter, 0, random.between(6, 8), random.between(1, 4));
    }
    hoist(placer.at(5, 0, 2));
    camp(placer.at(7, 0, -7));
  }

  /** Two blocks deep, with a step at its near corner so that whoever falls in can walk out. */
  private void trench(LandmarkBlockPlacer placer, int width, int length) {
    placer.fillRandom(-1, -2, -1, width + 1, -1, length + 1, OLD_WALL);
    placer.fill(0, -1, 0, width, 0, length, "air");
    String loose = stone.spoil();
    placer.fillRandom(0, -2, 0, width, -2, length, List.of(loose, loose, loose, "packed_mud"));
    placer.fillRandom(width - 2, -2, 0, width, -2, 1, TILES);
    int wallZ = random.between(3, length - 1);
    for (int x = 2; x <= width; x++) {
      placer.fillRandom(x, -1, wallZ, x, random.between(-1, 1), wallZ, OLD_WALL);
    }
    for (int find = 0; find < 3; find++) {
      placer.set(random.between(0, 1), -2, 2 + find, "suspicious_" + loose);
    }
    placer.set(random.between(2, width), -2, 2, "suspicious_" + loose);
    placer.stack(0, -1, 0, "mud_bricks", "mud_brick_stairs[facing=north]");
    placer.set(0, -1, 1, "mud_brick_stairs[facing=north]");
    placer.stack(width + 1, 1, length + 1, "oak_fence", "lantern");
    placer.set(-1, 1, length + 1, "oak_fence");
    placer.set(width + 1, 1, -1, "oak_fence");
  }

  private void heap(LandmarkBlockPlacer placer) {
    List<String> earth = List.of(stone.spoil(), stone.spoil(), "coarse_dirt");
    placer.disc(2.3, (x, z, out) -> placer.fillRandom(x, 1, z, x, out < 1.2 ? 2 : 1, z, earth));
  }

  private void hoist(LandmarkBlockPlacer placer) {
    placer.fill(0, 1, 0, 0, 5, 0, "stripped_spruce_log");
    placer.fill(0, 6, -1, 0, 6, 3, "spruce_slab");
    placer.set(0, 5, 1, "spruce_stairs[half=top,facing=north]");
    placer.stack(0, 2, 3, "barrel[facing=up]", "iron_chain", "iron_chain", "iron_chain");
    placer.set(0, 5, 3, "spruce_slab[type=double]");
  }

  private void camp(LandmarkBlockPlacer placer) {
    String canvas = random.pick(CANVAS);
    placer.fill(-2, 0, -2, 2, 0, 2, "spruce_planks");
    for (int x = -3; x <= 3; x++) {
      int y = 4 - Math.abs(x);
      placer.fill(x, y, -2, x, y, 2, x % 2 == 0 ? canvas : "white_wool");
      placer.fill(x, 1, -2, x, y, -2, "white_wool");
    }
    placer.fill(0, 1, 2, 0, 3, 2, "spruce_fence");
    placer.set(0, 3, 0, "lantern[hanging=true]");
    placer.set(1, 1, -1, "cartography_table");
    placer.fill(-1, 1, -1, -1, 1, 0, "red_carpet");
    placer.stack(-5, 1, -1, "barrel[facing=up]", "flower_pot");
    placer.stack(-5, 1, -2, "barrel[facing=up]", "barrel[facing=south]");
    placer.set(-6, 1, -2, "hay_block");
    placer.stack(4, 1, 4, "crafting_table", "lantern");
  }
}
