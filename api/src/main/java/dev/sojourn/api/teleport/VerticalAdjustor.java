package dev.sojourn.api.teleport;

import java.util.OptionalInt;
import org.jetbrains.annotations.ApiStatus;

/**
 * Chooses the height at which a player lands. It only proposes: floor, feet and head are still
 * checked. A chunk in which it proposes nothing safe is remembered as bad under its name. Any
 * thread may call it.
 */
@FunctionalInterface
public interface VerticalAdjustor {
  /**
   * The y of the feet, or empty to pass this column over. Called on many threads, on and off the
   * tick: it must be quick, and give the same answer for the same blocks.
   */
  OptionalInt feetY(Column column);

  /**
   * The blocks at one x and z. It can be read only during the call that it is handed to, on that
   * thread.
   */
  @ApiStatus.NonExtendable
  interface Column {
    /** The lowest y that can hold a block. */
    int minY();

    /** The highest y that can hold a block. */
    int maxY();

    /** The block's id, such as {@code minecraft:stone}; air above and below the world. */
    String block(int y);
  }
}
