package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.landmark.Mason;

/**
 * A small fort: breached walls and broken towers around a yard, a gate, and the graves of its
 * garrison.
 */
final class Hold {
  /** From the middle of the yard to a wall. */
  private static final int HALF = 10;

  private static final int WALL_HEIGHT = 5;

  private final Dice dice;
  private final Stonework stone;
  private final Decay decay;

  Hold(Dice dice, Stonework stone) {
    this.dice = dice;
    this.stone = stone;
    this.decay = new Decay(dice, stone);
  }

  void build(Mason mason) {
    decay.pave(mason, 13);
    decay.litter(mason, 14, 0.05);
    int tallest = dice.between(0, 3);
    for (int side = 0; side < 4; side++) {
      Mason wall = mason.turned(side).at(0, 0, -HALF);
      if (side == 0) {
        gate(wall);
      } else {
        breachedWall(wall);
      }
    }
    for (int side = 0; side < 4; side++) {
      int height = side == tallest ? dice.between(11, 12) : dice.between(5, 9);
      tower(mason.turned(side).at(HALF, 0, -HALF), height, side == tallest);
    }
    for (int x = -4; x <= 0; x += 2) {
      mason.fill(x, 0, 5, x, 0, 6, "soul_soil");
      mason.fill(x, 1, 5, x, 1, 6, "air");
      mason.stack(x, 1, 7, dice.chance(0.5) ? stone.post() : stone.stairs("south"));
    }
    mason.stack(5, 1, 4, "barrel[facing=up]", "cobweb");
    mason.set(6, 1, 3, "damaged_anvil");
    mason.set(6, 1, 4, "cauldron");
  }

  private void breachedWall(Mason mason) {
    int breach = dice.between(-4, 4);
    decay.litter(mason.at(breach, 0, 0), 3.2, 0.45);
    for (int x = -7; x <= 7; x++) {
      int height = Math.abs(x - breach) * 3 / 2 - dice.between(1, 2);
      if (height >= WALL_HEIGHT) {
        battlement(mason, x);
      } else {
        decay.stump(mason, x, 0, Math.max(0, height));
      }
    }
  }

  private void battlement(Mason mason, int x) {
    decay.stump(mason, x, 0, WALL_HEIGHT);
    mason.set(x, WALL_HEIGHT + 1, 0, x % 2 == 0 ? dice.pick(stone.bricks()) : "air");
    mason.set(x, WALL_HEIGHT - 1, 1, stone.corbel("north"));
    if (x % 3 == 0) {
      mason.set(x, 3, 0, "iron_bars[east=true,west=true]");
    }
  }

  private void gate(Mason mason) {
    for (int x = 3; x <= 7; x++) {
      battlement(mason, x);
      battlement(mason, -x);
    }
    mason.mottle(-2, 1, -1, 2, 7, 1, stone.bricks());
    mason.mottle(-1, 0, -4, 1, 0, 4, stone.rubble());
    mason.fill(-1, 1, -4, 1, 4, 4, "air");
    for (int z = -1; z <= 1; z += 2) {
      mason.set(-1, 4, z, stone.corbel("west"));
      mason.set(1, 4, z, stone.corbel("east"));
      mason.set(0, 6, z, stone.carved());
      for (int x = -2; x <= 2; x += 2) {
        mason.set(x, 8, z, dice.chance(0.7) ? stone.post() : "air");
      }
      mason.stack(-2, 1, 2 * z, stone.post(), "soul_lantern");
      mason.stack(2, 1, 2 * z, stone.post(), "soul_lantern");
    }
    mason.fill(-1, 4, 0, 1, 4, 0, "iron_bars[east=true,west=true]");
  }

  /**
   * A round tower with a doorway towards the yard. One that is not whole has slumped to one side.
   */
  private void tower(Mason mason, int height, boolean whole) {
    int leanX = dice.between(-1, 1);
    int leanZ = dice.chance(0.5) ? 1 : -1;
    mason.disc(
        3.2,
        (x, z, out) -> {
          if (out < 2.1) {
            mason.stack(x, 0, z, dice.pick(stone.rubble()), "air");
            mason.set(x, height - 1, z, whole && dice.chance(0.7) ? "spruce_planks" : "air");
          } else if (whole) {
            decay.stump(mason, x, z, height + ((x + z) & 1));
          } else {
            int slump = Math.max(0, x * leanX + z * leanZ + 1);
            decay.stump(mason, x, z, Math.max(1, height - slump - dice.between(0, 1)));
          }
        });
    mason.fill(-2, 1, 1, -1, 2, 3, "air");
    mason.set(1, 1, -1, dice.chance(0.5) ? "cobweb" : "soul_lantern");
    if (whole) {
      for (int side = 0; side < 4; side++) {
        mason.turned(side).fill(0, height - 4, -3, 0, height - 3, -3, "air");
      }
    }
  }
}
