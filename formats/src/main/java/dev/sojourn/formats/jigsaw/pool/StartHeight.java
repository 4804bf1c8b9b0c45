package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.chance.GameRandom;

/** The game's height provider: the y at which a structure starts. */
@FunctionalInterface
public interface StartHeight {
  int sample(GameRandom random);
}
