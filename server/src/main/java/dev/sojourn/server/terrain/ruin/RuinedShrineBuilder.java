package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/**
 * A ring of columns and arches, some fallen, with an altar under a great arch and blight at its
 * foot.
 */
final class RuinedShrineBuilder extends RuinBuilder {
  private static final int RING = 8;

  RuinedShrineBuilder(PositionalRandom random, RuinBlockPalette stone) {
    super(random, stone);
  }

  @Override
  void build(LandmarkBlockPlacer placer) {
    pave(placer, 12);
    placer.disc(
        5.4,
        (x, z, out) ->
            placer.set(x, 0, z, out > 4.5 ? stone.smooth() : random.pick(stone.bricks())));
    scatterRubble(placer, 11.5, 0.08);
    for (int side = 0; side < 4; side++) {
      LandmarkBlockPlacer facing = placer.turned(side);
      column(facing.at(6, 0, -6), random.chance(0.5));
      facing.stack(3, 1, -3, stone.post(), random.chance(0.6) ? "soul_lantern" : "air");
      if (side == 0) {
        altar(facing.at(0, 0, -RING));
      } else {
        arch(facing.at(0, 0, -RING));
      }
    }
  }

  private void arch(LandmarkBlockPlacer placer) {
    boolean left = random.chance(0.8);
    boolean right = random.chance(0.7);
    column(placer.at(-2, 0, 0), left);
    column(placer.at(2, 0, 0), right);
    placer.fill(-1, 1, -1, 1, 1, 1, "air");
    if (left) {
      placer.set(-1, 5, 0, stone.corbel("west"));
    }
    if (right) {
      placer.set(1, 5, 0, stone.corbel("east"));
    }
    if (left && right) {
      placer.fill(-2, 6, 0, 2, 6, 0, stone.slab());
      placer.fillRandom(-1, 6, 0, 1, 6, 0, stone.bricks());
    }
  }

  /** A column that stands, or its stump with the shaft lying outwards. */
  private void column(LandmarkBlockPlacer placer, boolean standing) {
    int height = standing ? 5 : random.between(1, 3);
    brokenColumn(placer, 0, 0, height);
    placer.set(0, 1, 0, stone.carved());
    if (standing) {
      placer.stack(0, 5, 0, stone.carved(), stone.slab());
      placer.set(0, 1, -1, stone.stairs("south"));
      placer.set(0, 1, 1, stone.stairs("north"));
    } else {
      placer.fillRandom(0, 1, -4, 0, 1, -2, stone.bricks());
    }
  }

  private void altar(LandmarkBlockPlacer placer) {
    placer.fillRandom(-3, 0, -2, 3, 1, 1, stone.bricks());
    placer.fill(-2, 1, 2, 2, 1, 2, stone.stairs("north"));
    placer.fillRandom(-2, 0, 3, 2, 0, 3, List.of("sculk", "sculk", stone.smooth()));
    placer.fillRandom(-2, 1, -1, 2, 1, 1, List.of("sculk", stone.smooth(), stone.smooth()));
    for (int x = -2; x <= 2; x++) {
      placer.fillRandom(x, 2, -2, x, random.between(2, 5), -2, stone.bricks());
    }
    placer.fillRandom(-3, 2, -1, -3, 7, -1, stone.bricks());
    placer.fillRandom(3, 2, -1, 3, 7, -1, stone.bricks());
    placer.stack(-2, 7, -1, stone.corbel("west"), stone.stairs("east"));
    placer.stack(2, 7, -1, stone.corbel("east"), stone.stairs("west"));
    placer.fillRandom(-1, 8, -1, 1, 8, -1, stone.bricks());
    placer.stack(
        0, 6, -1, "soul_lantern[hanging=true]", "iron_chain", stone.carved(), stone.post());
    placer.stack(0, 2, 0, "crying_obsidian", "amethyst_cluster");
    placer.stack(-1, 2, 0, stone.corbel("east"), "purple_candle[candles=3,lit=true]");
    placer.stack(1, 2, 0, stone.corbel("west"), "purple_candle[candles=2,lit=true]");
  }
}
