package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Things to look at, which nobody can touch. One with a handle shows to whoever is near for as long
 * as it is open, whether or not its chunk is loaded now. An unknown id shows nothing.
 */
public interface Props {
  /** Floating text, which each player reads in their own language. */
  Handle label(Location at, Message text);

  /** A glowing block of the given size, with the middle of its underside {@code at}. */
  Handle block(Location at, BlockState state, double width, double height, double depth);

  /** A glowing cube around a block, which grows from nothing over so many ticks, and then stays. */
  Handle swell(String world, BlockPos block, BlockState state, int ticks);

  /**
   * An entity that stands still and cannot be hurt, such as an item frame or an armour stand. Where
   * many are due at once, it may show some ticks later.
   *
   * @param data as the game saves it, with its type under {@code id}
   */
  Handle figure(Location at, CompoundBinaryTag data);

  /** A puff of particles such as {@code minecraft:portal}, for one player's eyes. */
  void particles(Player viewer, String particle, Location at, int count, double spread);

  /** Turns a player's compass needles to a block of their world, until they leave that world. */
  void pointCompass(Player viewer, BlockPos target);
}
