package dev.sojourn.minestom.item;

import dev.sojourn.minestom.bridge.SerializedItemStack;
import dev.sojourn.minestom.item.DroppedItemStore.DroppedStack;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;

/** A stack that has left a player's inventory, and lies on the ground or is in flight. */
final class LooseItem {
  private final UUID id = UUID.randomUUID();
  private final UUID dropper;
  private ItemStack stack;
  private volatile boolean dropSaved;

  LooseItem(UUID dropper, ItemStack stack) {
    this.dropper = dropper;
    this.stack = stack;
  }

  /** Who dropped or threw it. */
  UUID dropper() {
    return dropper;
  }

  ItemStack stack() {
    return stack;
  }

  /** Whether it is a prize, a relic or anything else with a name, lore or data of its own. */
  boolean hasCustomData() {
    return Stream.of(
            DataComponents.CUSTOM_DATA,
            DataComponents.CUSTOM_NAME,
            DataComponents.ITEM_NAME,
            DataComponents.LORE)
        .anyMatch(part -> !Objects.equals(stack.get(part), stack.material().prototype().get(part)));
  }

  /** The part that is not lent, and so must survive a crash. */
  DroppedStack toDroppedStack() {
    return toDroppedStack(id, stack);
  }

  /** Splits off some of the stack, under a new id. */
  DroppedStack split(int amount) {
    DroppedStack part = toDroppedStack(UUID.randomUUID(), stack.withAmount(amount));
    stack = stack.consume(amount);
    return part;
  }

  /** Takes away whatever is only lent. */
  void removeLentItems() {
    stack = LentItems.withoutLentItems(stack);
  }

  /** Records that the drop is durable. Any thread. */
  void markDropSaved() {
    dropSaved = true;
  }

  boolean isDropSaved() {
    return dropSaved;
  }

  private DroppedStack toDroppedStack(UUID stackId, ItemStack part) {
    ItemStack owned = LentItems.withoutLentItems(part);
    return new DroppedStack(
        stackId,
        dropper,
        owned.isAir() ? Optional.empty() : Optional.of(SerializedItemStack.of(owned)));
  }
}
