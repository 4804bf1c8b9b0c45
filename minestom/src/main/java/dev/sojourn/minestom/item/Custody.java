package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Stores items while they are on the ground or in flight, so that no crash loses or duplicates one.
 * Called on the tick.
 */
public interface Custody {
  /** For a server that saves no inventories. */
  Custody UNSAVED = unsaved(_ -> false);

  /** For a server that saves no inventories, and has a way to {@link #sendBack} a stack. */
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
   * An online player drops or throws a stack. Its slot may be emptied only after this call.
   *
   * @param saved to be run, on any thread, once that is durable; until then nobody can pick the
   *     stack up
   * @param refused to be run, on the tick, if it never will be: the stack is still saved as carried
   */
  void leaving(Player player, Lot lot, Runnable saved, Runnable refused);

  /** An online player has picked up a whole stack. */
  void entered(Player player, Lot lot);

  /** An online player has used up a stack that they threw. The throw may not be saved yet. */
  void spent(Player player, Lot lot);

  /**
   * A stack has been split: {@code rest} keeps its id, and {@code part} is about to be picked up.
   */
  void divided(Lot part, Lot rest);

  /** Takes a stack off the ground, to keep for its dropper; false if it cannot be kept. */
  boolean sendBack(Lot lot);

  /** A stack is gone for good. */
  void lost(Lot lot);
}
