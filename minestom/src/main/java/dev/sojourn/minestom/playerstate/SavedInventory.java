package dev.sojourn.minestom.playerstate;

import dev.sojourn.minestom.item.InventoryCloseListener;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.StructCodec;
import net.minestom.server.entity.Player;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;

/**
 * All that a player carries.
 *
 * @param slots the non-empty slots, by Minestom's numbers, which include the crafting grid
 */
record SavedInventory(int heldSlot, List<Slot> slots, ItemStack cursor) {
  static final Codec<SavedInventory> CODEC =
      StructCodec.struct(
          "held_slot",
          Codec.INT,
          SavedInventory::heldSlot,
          "slots",
          Slot.CODEC.list(),
          SavedInventory::slots,
          "cursor",
          ItemStack.CODEC,
          SavedInventory::cursor,
          SavedInventory::new);

  private static final int HOTBAR_SLOTS = 9;

  SavedInventory {
    Objects.checkIndex(heldSlot, HOTBAR_SLOTS);
  }

  record Slot(int index, ItemStack stack) {
    static final Codec<Slot> CODEC =
        StructCodec.struct(
            "slot", Codec.INT, Slot::index, "item", ItemStack.CODEC, Slot::stack, Slot::new);

    Slot {
      Objects.checkIndex(index, PlayerInventory.INVENTORY_SIZE);
    }
  }

  static SavedInventory of(Player player) {
    PlayerInventory inventory = player.getInventory();
    List<Slot> slots =
        IntStream.range(0, inventory.getSize())
            .mapToObj(index -> new Slot(index, inventory.getItemStack(index)))
            .filter(slot -> !slot.stack().isAir())
            .toList();
    return new SavedInventory(player.getHeldSlot(), slots, inventory.getCursorItem());
  }

  void applyTo(Player player) {
    PlayerInventory inventory = player.getInventory();
    inventory.clear();
    player.setHeldItemSlot((byte) heldSlot);
    slots.forEach(slot -> inventory.setItemStack(slot.index(), slot.stack()));
    inventory.setCursorItem(cursor);
    // No screen is open on a new connection.
    InventoryCloseListener.putAway(inventory);
  }
}
