package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.landmark.Mason;
import java.util.List;

/**
 * A ring of columns and arches, some fallen, with an altar under a great arch and blight at its
 * foot.
 */
final class Shrine {
  private static final int RING = 8;

  private final Dice dice;
  private final Stonework stone;
  private final Decay decay;

  Shrine(Dice dice, Stonework stone) {
    this.dice = dice;
    this.stone = stone;
    this.decay = new Decay(dice, stone);
  }

  void build(Mason mason) {
    decay.pave(mason, 12);
    mason.disc(
        5.4,
        (x, z, out) -> mason.set(x, 0, z, out > 4.5 ? stone.smooth() : dice.pick(stone.bricks())));
    decay.litter(mason, 11.5, 0.08);
    for (int side = 0; side < 4; side++) {
      Mason facing = mason.turned(side);
      column(facing.at(6, 0, -6), dice.chance(0.5));
      facing.stack(3, 1, -3, stone.post(), dice.chance(0.6) ? "soul_lantern" : "air");
      if (side == 0) {
        altar(facing.at(0, 0, -RING));
      } else {
        arch(facing.at(0, 0, -RING));
      }
    }
  }

  private void arch(Mason mason) {
    boolean left = dice.chance(0.8);
    boolean right = dice.chance(0.7);
    column(mason.at(-2, 0, 0), left);
    column(mason.at(2, 0, 0), right);
    mason.fill(-1, 1, -1, 1, 1, 1, "air");
    if (left) {
      mason.set(-1, 5, 0, stone.corbel("west"));
    }
    if (right) {
      mason.set(1, 5, 0, stone.corbel("east"));
    }
    if (left && right) {
      mason.fill(-2, 6, 0, 2, 6, 0, stone.slab());
      mason.mottle(-1, 6, 0, 1, 6, 0, stone.bricks());
    }
  }

  /** A column that stands, or its stump with the shaft lying outwards. */
  private void column(Mason mason, boolean standing) {
    int height = standing ? 5 : dice.between(1, 3);
    decay.stump(mason, 0, 0, height);
    mason.set(0, 1, 0, stone.carved());
    if (standing) {
      mason.stack(0, 5, 0, stone.carved(), stone.slab());
      mason.set(0, 1, -1, stone.stairs("south"));
      mason.set(0, 1, 1, stone.stairs("north"));
    } else {
      mason.mottle(0, 1, -4, 0, 1, -2, stone.bricks());
    }
  }

  private void altar(Mason mason) {
    mason.mottle(-3, 0, -2, 3, 1, 1, stone.bricks());
    mason.fill(-2, 1, 2, 2, 1, 2, stone.stairs("north"));
    mason.mottle(-2, 0, 3, 2, 0, 3, List.of("sculk", "sculk", stone.smooth()));
    mason.mottle(-2, 1, -1, 2, 1, 1, List.of("sculk", stone.smooth(), stone.smooth()));
    for (int x = -2; x <= 2; x++) {
      mason.mottle(x, 2, -2, x, dice.between(2, 5), -2, stone.bricks());
    }
    mason.mottle(-3, 2, -1, -3, 7, -1, stone.bricks());
    mason.mottle(3, 2, -1, 3, 7, -1, stone.bricks());
    mason.stack(-2, 7, -1, stone.corbel("west"), stone.stairs("east"));
    mason.stack(2, 7, -1, stone.corbel("east"), stone.stairs("west"));
    mason.mottle(-1, 8, -1, 1, 8, -1, stone.bricks());
    mason.stack(0, 6, -1, "soul_lantern[hanging=true]", "iron_chain", stone.carved(), stone.post());
    mason.stack(0, 2, 0, "crying_obsidian", "amethyst_cluster");
    mason.stack(-1, 2, 0, stone.corbel("east"), "purple_candle[candles=3,lit=true]");
    mason.stack(1, 2, 0, stone.corbel("west"), "purple_candle[candles=2,lit=true]");
  }
}
