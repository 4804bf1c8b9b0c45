package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Visual-only entities and particles, which players cannot interact with. A display is shown to
 * nearby players for as long as its handle is open, and may be created while its chunk is not
 * loaded. An unknown id shows nothing.
 */
public interface Props {
  /** Floating text, which each player reads in their own language. */
  Handle label(Location at, Message text);

  /** A glowing block of the given size, with the middle of its underside {@code at}. */
  Handle block(Location at, BlockState state, double width, double height, double depth);

  /** A glowing cube around a block. It grows from nothing over {@code ticks}, and then stays. */
  Handle swell(String world, BlockPos block, BlockState state, int ticks);

  /**
   * An entity that stands still and cannot be hurt, such as an item frame or an armour stand. If
   * many are created at once, it may appear some ticks later.
   *
   * @param data as the game saves it, with its type under {@code id}
   */
  Handle figure(Location at, CompoundBinaryTag data);

  /** Shows particles such as {@code minecraft:portal} to one player. */
  void particles(Player viewer, String particle, Location at, int count, double spread);

  /** Turns a player's compass needles to a block of their world, until they leave that world. */
  void pointCompass(Player viewer, BlockPos target);
}
