package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/** Builds one kind of ruin, with the worn paving, rubble and broken walls that all kinds share. */
abstract class RuinBuilder {
  final PositionalRandom random;
  final RuinBlockPalette stone;

  RuinBuilder(PositionalRandom random, RuinBlockPalette stone) {
    this.random = random;
    this.stone = stone;
  }

  abstract void build(LandmarkBlockPlacer placer);

  /** Paving that is whole in the middle, and gives way to the ground towards its edge. */
  void pave(LandmarkBlockPlacer placer, double radius) {
    placer.disc(
        radius,
        (x, z, out) -> {
          if (random.chance(2.2 * (1 - out / radius) + 0.1)) {
            List<String> blocks = random.chance(out / radius) ? stone.rubble() : stone.bricks();
            placer.set(x, 0, z, random.pick(blocks));
          }
        });
  }

  /** Fallen stones and growth. Whatever is built afterwards takes their place. */
  void scatterRubble(LandmarkBlockPlacer placer, double radius, double share) {
    placer.disc(
        radius,
        (x, z, _) -> {
          if (random.chance(share)) {
            String debris = random.chance(0.4) ? stone.slab() : random.pick(stone.rubble());
            placer.set(x, 1, z, random.chance(0.5) ? stone.growth() : debris);
          }
        });
  }

  /** One column of wall from the ground up, with a crumbling top. */
  void brokenColumn(LandmarkBlockPlacer placer, int x, int z, int height) {
    placer.fillRandom(x, 0, z, x, Math.min(height, 1), z, stone.rubble());
    placer.fillRandom(x, 2, z, x, height, z, stone.bricks());
    if (random.chance(0.45)) {
      placer.set(x, height + 1, z, random.chance(0.6) ? stone.slab() : stone.growth());
    }
  }
}
