package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;

/** Reads and changes what players carry. */
public final class MinestomInventories implements Inventories {
  /** Stands for the cursor among the slots, which count from 0. */
  private static final int CURSOR = -1;

  private final Events events;

  public MinestomInventories(Events events) {
    this.events = events;
  }

  @Override
  public Optional<Item> mainHand(Player player) {
    return Stacks.item(MinestomPlayer.of(player).entity().getItemInMainHand());
  }

  @Override
  public Optional<Item> offHand(Player player) {
    return Stacks.item(MinestomPlayer.of(player).entity().getItemInOffHand());
  }

  @Override
  public int give(Player player, Item item) {
    return Stacks.stack(item, player)
        .map(stack -> stow(stack, player).amount())
        .orElse(item.count());
  }

  @Override
  public int count(Player player, Predicate<Item> matches) {
    PlayerInventory inventory = inventory(player);
    return slots(inventory, matches).map(slot -> get(inventory, slot).amount()).sum();
  }

  @Override
  public int take(Player player, Predicate<Item> matches, int most) {
    PlayerInventory inventory = inventory(player);
    int taken = 0;
    for (int slot : slots(inventory, matches).toArray()) {
      ItemStack stack = get(inventory, slot);
      int amount = Math.min(stack.amount(), most - taken);
      if (amount > 0) {
        set(inventory, slot, stack.consume(amount));
        taken += amount;
      }
    }
    return taken;
  }

  @Override
  public void rewriteLore(Player player, Function<Item, Optional<List<Message>>> lore) {
    PlayerInventory inventory = inventory(player);
    for (int slot = CURSOR; slot < inventory.getSize(); slot++) {
      ItemStack stack = get(inventory, slot);
      Optional<List<Message>> lines = Stacks.item(stack).flatMap(lore);
      if (lines.isPresent()) {
        set(inventory, slot, stack.withLore(Stacks.lore(lines.get(), player)));
      }
    }
  }

  /** Adds as much of a stack as fits, and returns the rest. */
  ItemStack stow(ItemStack stack, Player player) {
    ItemStack rest = Stacks.stow(stack, inventory(player));
    if (rest.amount() < stack.amount()) {
      Stacks.item(stack).ifPresent(item -> events.publish(new StageEvent.Received(player, item)));
    }
    return rest;
  }

  private static IntStream slots(PlayerInventory inventory, Predicate<Item> matches) {
    return IntStream.range(CURSOR, inventory.getSize())
        .filter(slot -> Stacks.item(get(inventory, slot)).filter(matches).isPresent());
  }

  private static ItemStack get(PlayerInventory inventory, int slot) {
    return slot == CURSOR ? inventory.getCursorItem() : inventory.getItemStack(slot);
  }

  private static void set(PlayerInventory inventory, int slot, ItemStack stack) {
    if (slot == CURSOR) {
      inventory.setCursorItem(stack);
    } else {
      inventory.setItemStack(slot, stack);
    }
  }

  private static PlayerInventory inventory(Player player) {
    return MinestomPlayer.of(player).entity().getInventory();
  }
}
