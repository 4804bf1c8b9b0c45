package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.ItemStackConverter;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Menu.Button;
import dev.sojourn.platform.Player;
import java.util.List;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.inventory.InventoryType;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;

/** One showing of a menu to one player. */
final class ChestMenuWindow extends Inventory {
  private static final List<InventoryType> BY_ROWS =
      List.of(
          InventoryType.CHEST_1_ROW,
          InventoryType.CHEST_2_ROW,
          InventoryType.CHEST_3_ROW,
          InventoryType.CHEST_4_ROW,
          InventoryType.CHEST_5_ROW,
          InventoryType.CHEST_6_ROW);

  private final net.minestom.server.entity.Player viewer;
  private final Menu menu;

  ChestMenuWindow(MinestomPlayer player, Menu menu) {
    super(BY_ROWS.get(menu.rows() - 1), player.render(menu.title()));
    this.viewer = player.entity();
    this.menu = menu;
    menu.buttons().forEach((slot, button) -> setItemStack(slot, icon(button.icon(), player)));
  }

  void show() {
    keepingCursor(() -> viewer.openInventory(this));
  }

  void hide() {
    if (equals(viewer.getOpenInventory())) {
      keepingCursor(viewer::closeInventory);
    }
  }

  void dismiss() {
    if (equals(viewer.getOpenInventory())) {
      hide();
      ExceptionGuard.run("Dismissing a menu", menu.dismissed());
    }
  }

  void click(ClientClickWindowPacket click) {
    Button button = menu.buttons().get((int) click.slot());
    boolean pressed =
        click.clickType() == ClientClickWindowPacket.ClickType.PICKUP
            || click.clickType() == ClientClickWindowPacket.ClickType.QUICK_MOVE;
    if (button != null && pressed && click.windowId() == getWindowId()) {
      hide();
      ExceptionGuard.run("A menu's button", button.chosen());
    } else {
      // The client has already moved the items on its own screen.
      update(viewer);
      viewer.getInventory().update();
    }
  }

  /** Minestom throws what is on the cursor to the ground when a window closes. */
  private void keepingCursor(Runnable changeWindow) {
    PlayerInventory inventory = viewer.getInventory();
    ItemStack held = inventory.getCursorItem();
    inventory.setCursorItem(ItemStack.AIR);
    try {
      changeWindow.run();
    } finally {
      inventory.setCursorItem(ItemStackConverter.addWhatFits(held, inventory));
    }
  }

  /** A button whose material is unknown must still be seen to be chosen. */
  private static ItemStack icon(Item icon, Player reader) {

    return ItemStackConverter.stack(icon, reader)
        .or(() -> ItemStackConverter.stack(icon.withMaterial("paper"), reader))
        .orElseThrow();
  }
}
