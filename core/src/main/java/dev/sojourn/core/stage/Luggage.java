package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import java.util.List;

/**
 * Takes a player's inventory into a snapshot, lends them a kit, and restores the snapshot later. A
 * snapshot is the platform's own encoding of the items, with all their data and their slots. Call
 * on the tick, and save the player in the commit that a change belongs to.
 */
public interface Luggage {
  /**
   * The tag of a lent item. No such item may ever be dropped outside {@link Scenery#VOID_WORLD}.
   */
  String LENT = "lent";

  /**
   * Takes everything that the player carries, including the cursor and the crafting grid, and lends
   * them as much of the kit as fits. Armour is put on.
   *
   * @return the snapshot of their own items
   */
  String exchange(Player player, List<Item> kit);

  /** Moves everything that the player carries into a snapshot. Lent items go too, and stay lent. */
  String takeAll(Player player);

  /** Removes every lent item, also from inside other items, and returns whether there were any. */
  boolean reclaim(Player player);

  /**
   * Puts a snapshot's items back into their slots. An item that is in the way moves to a free slot.
   */
  Unpacked unpack(Player player, String bag);

  /** How much of a snapshot was restored. */
  sealed interface Unpacked {
    record All() implements Unpacked {}

    /** {@code rest} is a snapshot of the items that did not fit. They have no slots. */
    record Some(String rest) implements Unpacked {}

    /** The snapshot could not be decoded. The player's inventory is unchanged. */
    record Unreadable(String reason) implements Unpacked {}
  }
}
