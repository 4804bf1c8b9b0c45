package dev.sojourn.minestom.item;

import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;

/** A stack that has left a player's inventory, and lies on the ground or is in flight. */
final class LooseItem {
  private final UUID id = UUID.randomUUID();
  private final UUID owner;
  private ItemStack stack;
  private volatile boolean released;

  LooseItem(UUID owner, ItemStack stack) {
    this.owner = owner;
    this.stack = stack;
  }

  /** Who dropped or threw it. */
  UUID owner() {
    return owner;
  }

  ItemStack stack() {
    return stack;
  }

  /** Whether it is a prize, a relic or anything else with a name, lore or data of its own. */
  boolean isKeepsake() {
    return Stream.of(
            DataComponents.CUSTOM_DATA,
            DataComponents.CUSTOM_NAME,
            DataComponents.ITEM_NAME,
            DataComponents.LORE)
        .anyMatch(part -> !Objects.equals(stack.get(part), stack.material().prototype().get(part)));
  }

  /** The part that is not lent, and so must survive a crash. */
  Custody.Lot lot() {
    return lot(id, stack);
  }

  /** Splits off some of the stack, under a new id. */
  Custody.Lot split(int amount) {
    Custody.Lot part = lot(UUID.randomUUID(), stack.withAmount(amount));
    stack = stack.consume(amount);
    return part;
  }

  /** Takes away whatever is only lent. */
  void removeLoans() {
    stack = Loans.owned(stack);
  }

  /** Records that the drop is durable. Any thread. */
  void release() {
    released = true;
  }

  boolean isReleased() {
    return released;
  }

  private Custody.Lot lot(UUID lotId, ItemStack part) {
    ItemStack owned = Loans.owned(part);
    return new Custody.Lot(
        lotId, owner, owned.isAir() ? Optional.empty() : Optional.of(Sealed.of(owned)));
  }
}
