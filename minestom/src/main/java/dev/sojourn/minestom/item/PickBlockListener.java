package dev.sojourn.minestom.item;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.event.player.PlayerPickBlockEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/**
 * The pick-block key puts the block's item in the hand, if the player has one or is in creative.
 */
public final class PickBlockListener extends EventListenerGroup {
  private static final int HOTBAR_SLOTS = 9;

  public PickBlockListener(ServerProcess process) {
    super(process, "pick-block");
    on(PlayerPickBlockEvent.class, PickBlockListener::pick);
  }

  private static void pick(PlayerPickBlockEvent event) {
    Player player = event.getPlayer();
    Material material = event.getBlock().registry().material();
    if (material == null
        || material.equals(Material.AIR)
        || player.getGameMode() == GameMode.SPECTATOR) {
      return;
    }
    PlayerInventory inventory = player.getInventory();
    ItemStack wanted = ItemStack.of(material);
    OptionalInt carried = find(inventory, wanted::isSimilar);
    if (carried.isPresent()) {
      bringToHand(player, carried.getAsInt());
    } else if (player.getGameMode() == GameMode.CREATIVE) {
      create(player, wanted);
    }
  }

  /** With no free slot the game would replace what is in the hand. Here nothing is destroyed. */
  private static void create(Player player, ItemStack stack) {
    PlayerInventory inventory = player.getInventory();
    int hotbar = freeHotbarSlot(player);
    OptionalInt free =
        inventory.getItemStack(hotbar).isAir()
            ? OptionalInt.of(hotbar)
            : find(inventory, ItemStack::isAir);
    free.ifPresent(slot ->
        EventDispatcher.callCancellable(
            new CreativeInventoryActionEvent(player, slot, stack),
            () -> {
              inventory.setItemStack(slot, stack);
              bringToHand(player, slot);
            }));
  }

  private static void bringToHand(Player player, int slot) {
    PlayerInventory inventory = player.getInventory();
    int hotbar = slot < HOTBAR_SLOTS ? slot : freeHotbarSlot(player);
    ItemStack picked = inventory.getItemStack(slot);
    inventory.setItemStack(slot, inventory.getItemStack(hotbar));
    inventory.setItemStack(hotbar, picked);
    player.setHeldItemSlot((byte) hotbar);
  }

  /** The first empty one from the held slot on, or else the held slot. */
  private static int freeHotbarSlot(Player player) {
    return IntStream.range(0, HOTBAR_SLOTS)
        .map(step -> (player.getHeldSlot() + step) % HOTBAR_SLOTS)
        .filter(slot -> player.getInventory().getItemStack(slot).isAir())
        .findFirst()
        .orElse(player.getHeldSlot());
  }

  private static OptionalInt find(PlayerInventory inventory, Predicate<ItemStack> matches) {
    return IntStream.range(0, inventory.getInnerSize())
        .filter(slot -> matches.test(inventory.getItemStack(slot)))
        .findFirst();
  }
}
