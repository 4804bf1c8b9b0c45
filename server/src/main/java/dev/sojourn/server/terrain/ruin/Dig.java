package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/**
 * An abandoned excavation: three trenches that lay bare old walls, a hoist, and the diggers' camp.
 */
final class Dig {
  private static final List<String> TRODDEN = List.of("coarse_dirt", "coarse_dirt", "packed_mud");
  private static final List<String> OLD_WALL =
      List.of("mud_bricks", "mud_bricks", "bricks", "terracotta");
  private static final List<String> TILES =
      List.of("cyan_glazed_terracotta", "orange_glazed_terracotta", "blue_terracotta");
  private static final List<String> CANVAS =
      List.of("white_wool", "red_wool", "green_wool", "brown_wool");

  private final Dice dice;
  private final Stonework stone;
  private final Decay decay;

  Dig(Dice dice, Stonework stone) {
    this.dice = dice;
    this.stone = stone;
    this.decay = new Decay(dice, stone);
  }

  void build(Mason mason) {
    mason.disc(
        14.5,
        (x, z, out) -> {
          if (dice.chance(3 - out / 5)) {
            mason.set(x, 0, z, dice.chance(0.15) ? stone.spoil() : dice.pick(TRODDEN));
          }
        });
    for (int side = 0; side < 3; side++) {
      Mason quarter = mason.turned(side);
      trench(quarter.at(3, 0, 3), dice.between(5, 7), dice.between(5, 7));
      heap(quarter.at(dice.between(-2, -1), 0, 12));
      decay.stump(quarter, 0, dice.between(6, 8), dice.between(1, 4));
    }
    hoist(mason.at(5, 0, 2));
    camp(mason.at(7, 0, -7));
  }

  /** Two blocks deep, with a step at its near corner so that whoever falls in can walk out. */
  private void trench(Mason mason, int width, int length) {
    mason.mottle(-1, -2, -1, width + 1, -1, length + 1, OLD_WALL);
    mason.fill(0, -1, 0, width, 0, length, "air");
    String loose = stone.spoil();
    mason.mottle(0, -2, 0, width, -2, length, List.of(loose, loose, loose, "packed_mud"));
    mason.mottle(width - 2, -2, 0, width, -2, 1, TILES);
    int wallZ = dice.between(3, length - 1);
    for (int x = 2; x <= width; x++) {
      mason.mottle(x, -1, wallZ, x, dice.between(-1, 1), wallZ, OLD_WALL);
    }
    for (int find = 0; find < 3; find++) {
      mason.set(dice.between(0, 1), -2, 2 + find, "suspicious_" + loose);
    }
    mason.set(dice.between(2, width), -2, 2, "suspicious_" + loose);
    mason.stack(0, -1, 0, "mud_bricks", "mud_brick_stairs[facing=north]");
    mason.set(0, -1, 1, "mud_brick_stairs[facing=north]");
    mason.stack(width + 1, 1, length + 1, "oak_fence", "lantern");
    mason.set(-1, 1, length + 1, "oak_fence");
    mason.set(width + 1, 1, -1, "oak_fence");
  }

  private void heap(Mason mason) {
    List<String> earth = List.of(stone.spoil(), stone.spoil(), "coarse_dirt");
    mason.disc(2.3, (x, z, out) -> mason.mottle(x, 1, z, x, out < 1.2 ? 2 : 1, z, earth));
  }

  private void hoist(Mason mason) {
    mason.fill(0, 1, 0, 0, 5, 0, "stripped_spruce_log");
    mason.fill(0, 6, -1, 0, 6, 3, "spruce_slab");
    mason.set(0, 5, 1, "spruce_stairs[half=top,facing=north]");
    mason.stack(0, 2, 3, "barrel[facing=up]", "iron_chain", "iron_chain", "iron_chain");
    mason.set(0, 5, 3, "spruce_slab[type=double]");
  }

  private void camp(Mason mason) {
    String canvas = dice.pick(CANVAS);
    mason.fill(-2, 0, -2, 2, 0, 2, "spruce_planks");
    for (int x = -3; x <= 3; x++) {
      int y = 4 - Math.abs(x);
      mason.fill(x, y, -2, x, y, 2, x % 2 == 0 ? canvas : "white_wool");
      mason.fill(x, 1, -2, x, y, -2, "white_wool");
    }
    mason.fill(0, 1, 2, 0, 3, 2, "spruce_fence");
    mason.set(0, 3, 0, "lantern[hanging=true]");
    mason.set(1, 1, -1, "cartography_table");
    mason.fill(-1, 1, -1, -1, 1, 0, "red_carpet");
    mason.stack(-5, 1, -1, "barrel[facing=up]", "flower_pot");
    mason.stack(-5, 1, -2, "barrel[facing=up]", "barrel[facing=south]");
    mason.set(-6, 1, -2, "hay_block");
    mason.stack(4, 1, 4, "crafting_table", "lantern");
  }
}
