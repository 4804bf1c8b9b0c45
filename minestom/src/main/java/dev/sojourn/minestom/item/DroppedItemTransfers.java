package dev.sojourn.minestom.item;

import dev.sojourn.minestom.item.DroppedItemStore.DroppedStack;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.ReachCheck;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.ExceptionGuard;
import net.minestom.server.adventure.MinestomAdventure;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.item.ItemStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves a {@link LooseItem} out of an inventory or into one, and tells the {@link
 * DroppedItemStore}.
 */
public final class DroppedItemTransfers {
  private static final Logger LOG = LoggerFactory.getLogger(DroppedItemTransfers.class);

  private final MinestomPlayers players;
  private final DroppedItemStore itemStore;
  private final MinestomInventories inventories;

  public DroppedItemTransfers(
      MinestomPlayers players, DroppedItemStore itemStore, MinestomInventories inventories) {
    this.players = players;
    this.itemStore = itemStore;
    this.inventories = inventories;
  }

  boolean canSave() {
    return itemStore.canSave();
  }

  /** Saves a drop. {@code refused} is run if it will never be saved. */
  void drop(MinestomPlayer player, LooseItem item, Runnable refused) {
    itemStore.onDropped(player, item.toDroppedStack(), item::markDropSaved, refused);
  }

  /** Gives a player as much as fits, if they can reach its entity, and says if that was all. */
  boolean pickUp(LooseItem item, Entity entity, MinestomPlayer player) {
    return item.isDropSaved()
        && itemStore.canSave()
        && player.isAlive()
        && !player.isAwaitingRespawn()
        && player.entity().getGameMode() != GameMode.SPECTATOR
        && ReachCheck.toPickup(player.entity(), entity)
        && addToInventory(item, player);
  }

  /** Marks an item as used up, such as a potion that has burst. */
  void spend(LooseItem item) {
    players
        .find(item.dropper())
        .ifPresentOrElse(
            dropper -> itemStore.onUsedUp(dropper, item.toDroppedStack()),
            () -> itemStore.onLost(item.toDroppedStack()));
  }

  /** Whether its dropper is in a dungeon, where an item from outside would bypass the kit. */
  boolean isDropperInDungeon(LooseItem item) {
    return players
        .find(item.dropper())
        .filter(dropper -> MinestomInstances.contains(dropper.location()))
        .isPresent();
  }

  /**
   * Returns an item to its dropper. What does not fit, or whose dropper is offline, is left to the
   * store. If the drop is not yet durable, the item is saved either as carried or as dropped, and
   * the next start finds out which.
   */
  void giveBack(LooseItem item) {
    item.removeLentItems();
    if (!item.isDropSaved() || item.stack().isAir()) {
      return;
    }
    boolean handed =
        players
            .find(item.dropper())
            .filter(p -> addToInventory(item, MinestomPlayer.of(p)))
            .isPresent();
    if (!handed && !itemStore.returnToDropper(item.toDroppedStack())) {
      lose(item);
    }
  }

  /** Deletes the item, and logs it with all its data. */
  void lose(LooseItem item) {
    itemStore.onLost(item.toDroppedStack());
    LOG.info(
        "An item that player {} dropped is gone: {}",
        item.dropper(),
        MinestomAdventure.wrapNbt(item.stack().toItemNBT()).string());
  }

  private boolean addToInventory(LooseItem item, MinestomPlayer player) {
    ItemStack rest = inventories.addWhatFits(item.stack(), player);
    int taken = item.stack().amount() - rest.amount();
    if (taken > 0) {
      DroppedStack stack = rest.isAir() ? item.toDroppedStack() : divide(item, taken);
      ExceptionGuard.run("Saving a player", () -> itemStore.onPickedUp(player, stack));
    }
    return rest.isAir();
  }

  private DroppedStack divide(LooseItem item, int amount) {
    DroppedStack part = item.split(amount);
    itemStore.onSplit(part, item.toDroppedStack());
    return part;
  }
}
