package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import java.util.List;

/**
 * Lends players a kit in place of what they carry. A bag is the platform's own encoding of items,
 * whole and with their slots. On the tick; save the player in the commit that a change belongs to.
 */
public interface Luggage {
  /** The tag of a lent item. No such item may come to lie outside {@link Scenery#VOID_WORLD}. */
  String LENT = "lent";

  /**
   * Takes all that the player carries, with the cursor and the crafting grid, and lends them as
   * much of the kit as fits. What can be worn is put on.
   *
   * @return the bag of what was theirs
   */
  String exchange(Player player, List<Item> kit);

  /** Takes all that the player carries into a bag. Lent items go too, and are still lent. */
  String takeAll(Player player);

  /** Takes back every lent item, also from inside other items, and says whether there was one. */
  boolean reclaim(Player player);

  /** Puts a bag's items back into their slots. Whatever is in the way moves to a free one. */
  Unpacked unpack(Player player, String bag);

  /** How much of a bag reached its owner. */
  sealed interface Unpacked {
    record All() implements Unpacked {}

    /** {@code rest} is a bag of what found no room. Its items claim no slot. */
    record Some(String rest) implements Unpacked {}

    /** The player is untouched. */
    record Unreadable(String reason) implements Unpacked {}
  }
}
