package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Player;

/** Lets a server save players as items pass between them, so that no crash copies one. */
public interface Custody {
  /** For a server that saves no inventories. */
  Custody UNSAVED =
      new Custody() {
        @Override
        public boolean canSave() {
          return true;
        }

        @Override
        public void left(Player player, Runnable saved) {
          saved.run();
        }

        @Override
        public void entered(Player player) {}
      };

  /** While this is false nobody can drop an item or pick one up. */
  boolean canSave();

  /**
   * An item is out of an online player's inventory.
   *
   * @param saved to be run, on any thread, once that is durable; until then nobody can pick it up
   */
  void left(Player player, Runnable saved);

  /** An item is in an online player's inventory. */
  void entered(Player player);
}
