package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.random.VanillaRandom;

/** The game's height provider: the y at which a structure starts. */
@FunctionalInterface
public interface HeightProvider {
  int sample(VanillaRandom random);
}
