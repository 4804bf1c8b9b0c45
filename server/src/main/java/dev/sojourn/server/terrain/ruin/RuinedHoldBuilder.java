package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;

/**
 * A small fort: breached walls and broken towers around a yard, a gate, and the graves of its
 * garrison.
 */
final class RuinedHoldBuilder extends RuinBuilder {
  /** From the middle of the yard to a wall. */
  private static final int HALF = 10;

  private static final int WALL_HEIGHT = 5;

  RuinedHoldBuilder(PositionalRandom random, RuinBlockPalette stone) {
    super(random, stone);
  }

  @Override
  void build(LandmarkBlockPlacer placer) {
    pave(placer, 13);
    scatterRubble(placer, 14, 0.05);
    int tallest = random.between(0, 3);
    for (int side = 0; side < 4; side++) {
      LandmarkBlockPlacer wall = placer.turned(side).at(0, 0, -HALF);
      if (side == 0) {
        gate(wall);
      } else {
        breachedWall(wall);
      }
    }
    for (int side = 0; side < 4; side++) {
      int height = side == tallest ? random.between(11, 12) : random.between(5, 9);
      tower(placer.turned(side).at(HALF, 0, -HALF), height, side == tallest);
    }
    for (int x = -4; x <= 0; x += 2) {
      placer.fill(x, 0, 5, x, 0, 6, "soul_soil");
      placer.fill(x, 1, 5, x, 1, 6, "air");
      placer.stack(x, 1, 7, random.chance(0.5) ? stone.post() : stone.stairs("south"));
    }
    placer.stack(5, 1, 4, "barrel[facing=up]", "cobweb");
    placer.set(6, 1, 3, "damaged_anvil");
    placer.set(6, 1, 4, "cauldron");
  }

  private void breachedWall(LandmarkBlockPlacer placer) {
    int breach = random.between(-4, 4);
    scatterRubble(placer.at(breach, 0, 0), 3.2, 0.45);
    for (int x = -7; x <= 7; x++) {
      int height = Math.abs(x - breach) * 3 / 2 - random.between(1, 2);
      if (height >= WALL_HEIGHT) {
        battlement(placer, x);
      } else {
        brokenColumn(placer, x, 0, Math.max(0, height));
      }
    }
  }

  private void battlement(LandmarkBlockPlacer placer, int x) {
    brokenColumn(placer, x, 0, WALL_HEIGHT);
    placer.set(x, WALL_HEIGHT + 1, 0, x % 2 == 0 ? random.pick(stone.bricks()) : "air");
    placer.set(x, WALL_HEIGHT - 1, 1, stone.corbel("north"));
    if (x % 3 == 0) {
      placer.set(x, 3, 0, "iron_bars[east=true,west=true]");
    }
  }

  private void gate(LandmarkBlockPlacer placer) {
    for (int x = 3; x <= 7; x++) {
      battlement(placer, x);
      battlement(placer, -x);
    }
    placer.fillRandom(-2, 1, -1, 2, 7, 1, stone.bricks());
    placer.fillRandom(-1, 0, -4, 1, 0, 4, stone.rubble());
    placer.fill(-1, 1, -4, 1, 4, 4, "air");
    for (int z = -1; z <= 1; z += 2) {
      placer.set(-1, 4, z, stone.corbel("west"));
      placer.set(1, 4, z, stone.corbel("east"));
      placer.set(0, 6, z, stone.carved());
      for (int x = -2; x <= 2; x += 2) {
        placer.set(x, 8, z, random.chance(0.7) ? stone.post() : "air");
      }
      placer.stack(-2, 1, 2 * z, stone.post(), "soul_lantern");
      placer.stack(2, 1, 2 * z, stone.post(), "soul_lantern");
    }
    placer.fill(-1, 4, 0, 1, 4, 0, "iron_bars[east=true,west=true]");
  }

  /**
   * A round tower with a doorway towards the yard. One that is not whole has slumped to one side.
   */
  private void tower(LandmarkBlockPlacer placer, int height, boolean whole) {
    int leanX = random.between(-1, 1);
    int leanZ = random.chance(0.5) ? 1 : -1;
    placer.disc(
        3.2,
        (x, z, out) -> {
          if (out < 2.1) {
            placer.stack(x, 0, z, random.pick(stone.rubble()), "air");
            placer.set(x, height - 1, z, whole && random.chance(0.7) ? "spruce_planks" : "air");
          } else if (whole) {
            brokenColumn(placer, x, z, height + ((x + z) & 1));
          } else {
            int slump = Math.max(0, x * leanX + z * leanZ + 1);
            brokenColumn(placer, x, z, Math.max(1, height - slump - random.between(0, 1)));
          }
        });
    placer.fill(-2, 1, 1, -1, 2, 3, "air");
    placer.set(1, 1, -1, random.chance(0.5) ? "cobweb" : "soul_lantern");
    if (whole) {
      for (int side = 0; side < 4; side++) {
        placer.turned(side).fill(0, height - 4, -3, 0, height - 3, -3, "air");
      }
    }
  }
}
