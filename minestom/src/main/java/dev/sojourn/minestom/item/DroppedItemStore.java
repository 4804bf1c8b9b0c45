package dev.sojourn.minestom.item;

import dev.sojourn.platform.Item;
import dev.sojourn.platform.Player;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Stores items while they are on the ground or in flight, so that no crash loses or duplicates one.
 * Called on the tick.
 */
public interface DroppedItemStore {

  /**
   * For a host whose saves have no item ledger, and that has a way to {@link #returnToDropper} a
   * stack.
   */
  static DroppedItemStore unsaved(Predicate<DroppedStack> returnToDropper) {
    return new DroppedItemStore() {
      @Override
      public boolean canSave() {
        return true;
      }

      @Override
      public void onDropped(Player player, DroppedStack stack, Runnable saved, Runnable refused) {
        saved.run();
      }

      @Override
      public void onPickedUp(Player player, DroppedStack stack) {}

      @Override
      public void onUsedUp(Player player, DroppedStack stack) {}

      @Override
      public void onSplit(DroppedStack part, DroppedStack rest) {}

      @Override
      public boolean returnToDropper(DroppedStack stack) {
        return returnToDropper.test(stack);
      }

      @Override
      public void onLost(DroppedStack stack) {}
    };
  }

  /**
   * One stack on the ground or in flight.
   *
   * @param dropper who dropped or threw it
   * @param item empty if it is only lent
   */
  record DroppedStack(UUID id, UUID dropper, Optional<Item> item) {}

  /** While this is false nobody can drop an item or pick one up. */
  boolean canSave();

  /**
   * An online player drops or throws a stack. Its slot may be emptied only after this call.
   *
   * @param saved to be run, on any thread, once that is durable; until then nobody can pick the
   *     stack up
   * @param refused to be run, on the tick, if it never will be: the stack is still saved as carried
   */
  void onDropped(Player player, DroppedStack stack, Runnable saved, Runnable refused);

  /** An online player has picked up a whole stack. */
  void onPickedUp(Player player, DroppedStack stack);

  /** An online player has used up a stack that they threw. The throw may not be saved yet. */
  void onUsedUp(Player player, DroppedStack stack);

  /**
   * A stack has been split: {@code rest} keeps its id, and {@code part} is about to be picked up.
   */
  void onSplit(DroppedStack part, DroppedStack rest);

  /** Takes a stack off the ground, to keep for its dropper; false if it cannot be kept. */
  boolean returnToDropper(DroppedStack stack);

  /** A stack is gone for good. */
  void onLost(DroppedStack stack);
}
