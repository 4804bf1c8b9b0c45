package dev.sojourn.minestom.item;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.ItemStackConverter;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.inventory.InventoryCloseEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;

/**
 * Puts away what is on the cursor and in the crafting grid when a player shuts their inventory, as
 * the game does. Minestom would leave it there, where it looks lost. What does not fit stays.
 */
public final class InventoryCloseListener extends EventListenerGroup {

  public InventoryCloseListener(ServerProcess process) {
    super(process, "inventory-close");
    on(InventoryCloseEvent.class, InventoryCloseListener::onClose);
  }

  /** Moves what fits from the cursor and the crafting grid to the slots. */
  public static void putAway(PlayerInventory inventory) {
    inventory.setCursorItem(ItemStackConverter.addWhatFits(inventory.getCursorItem(), inventory));
    for (int slot = PlayerInventoryUtils.CRAFT_RESULT;
        slot <= PlayerInventoryUtils.CRAFT_SLOT_4;
        slot++) {
      inventory.setItemStack(
          slot, ItemStackConverter.addWhatFits(inventory.getItemStack(slot), inventory));
    }
  }

  private static void onClose(InventoryCloseEvent event) {
    if (event.getInventory() instanceof PlayerInventory inventory) {
      putAway(inventory);
    }
  }
}
