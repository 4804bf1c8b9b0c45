package dev.sojourn.server.terrain.ruin;

import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.landmark.Mason;

/** Places the worn paving, rubble and broken walls that all ruins share. */
record Decay(Dice dice, Stonework stone) {
  /** Paving that is whole in the middle, and gives way to the ground towards its edge. */
  void pave(Mason mason, double radius) {
    mason.disc(
        radius,
        (x, z, out) -> {
          if (dice.chance(2.2 * (1 - out / radius) + 0.1)) {
            mason.set(
                x, 0, z, dice.pick(dice.chance(out / radius) ? stone.rubble() : stone.bricks()));
          }
        });
  }

  /** Fallen stones and growth. Whatever is built afterwards takes their place. */
  void litter(Mason mason, double radius, double share) {
    mason.disc(
        radius,
        (x, z, _) -> {
          if (dice.chance(share)) {
            String debris = dice.chance(0.4) ? stone.slab() : dice.pick(stone.rubble());
            mason.set(x, 1, z, dice.chance(0.5) ? stone.growth() : debris);
          }
        });
  }

  /** One column of wall from the ground up, with a crumbling top. */
  void stump(Mason mason, int x, int z, int height) {
    mason.mottle(x, 0, z, x, Math.min(height, 1), z, stone.rubble());
    mason.mottle(x, 2, z, x, height, z, stone.bricks());
    if (dice.chance(0.45)) {
      mason.set(x, height + 1, z, dice.chance(0.6) ? stone.slab() : stone.growth());
    }
  }
}
