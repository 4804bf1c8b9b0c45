package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Lets a server keep track of items between inventories, so that no crash loses or copies one.
 * Called on the tick.
 */
public interface Custody {
  /** For a server that saves no inventories. */
  Custody UNSAVED = unsaved(_ -> false);

  /** For a server that saves no inventories, and has a way to {@link #sendBack} a lot. */
  static Custody unsaved(Predicate<Lot> sendBack) {
    return new Custody() {
      @Override
      public boolean canSave() {
        return true;
      }

      @Override
      public void leaving(Player player, Lot lot, Runnable saved, Runnable refused) {
        saved.run();
      }

      @Override
      public void entered(Player player, Lot lot) {}

      @Override
      public void spent(Player player, Lot lot) {}

      @Override
      public void divided(Lot part, Lot rest) {}

      @Override
      public boolean sendBack(Lot lot) {
        return sendBack.test(lot);
      }

      @Override
      public void lost(Lot lot) {}
    };
  }

  /**
   * One stack on the ground or in flight.
   *
   * @param owner who dropped or threw it
   * @param item empty if it is only lent
   */
  record Lot(UUID id, UUID owner, Optional<Item> item) {}

  /** While this is false nobody can drop an item or pick one up. */
  boolean canSave();

  /**
   * An online player drops or throws a lot. Its slot may be emptied only after this call.
   *
   * @param saved to be run, on any thread, once that is durable; until then the lot stays put
   * @param refused to be run, on the tick, if it never will be: the lot is still saved as carried
   */
  void leaving(Player player, Lot lot, Runnable saved, Runnable refused);

  /** A whole lot is in an online player's inventory. */
  void entered(Player player, Lot lot);

  /** An online player has used up a lot that they threw, whose leaving may not be saved yet. */
  void spent(Player player, Lot lot);

  /** A lot is two: {@code rest} keeps its id, and {@code part} is about to be picked up. */
  void divided(Lot part, Lot rest);

  /** Takes a lot off the ground, to keep for its owner; false if it cannot be kept. */
  boolean sendBack(Lot lot);

  /** A lot is gone for good. */
  void lost(Lot lot);
}
