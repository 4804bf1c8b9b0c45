package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.Reach;
import net.minestom.server.adventure.MinestomAdventure;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.item.ItemStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves a {@link LooseItem} out of an inventory or into one, and tells the {@link Custody}. */
public final class ItemTransfers {
  private static final Logger LOG = LoggerFactory.getLogger(ItemTransfers.class);

  private final MinestomPlayers players;
  private final Custody custody;
  private final MinestomInventories inventories;

  public ItemTransfers(MinestomPlayers players, Custody custody, MinestomInventories inventories) {
    this.players = players;
    this.custody = custody;
    this.inventories = inventories;
  }

  boolean canSave() {
    return custody.canSave();
  }

  /** Saves a drop. {@code refused} is run if it will never be saved. */
  void leave(MinestomPlayer player, LooseItem item, Runnable refused) {
    custody.leaving(player, item.lot(), item::release, refused);
  }

  /** Gives a player as much as fits, if they can reach its entity, and says if that was all. */
  boolean pickUp(LooseItem item, Entity entity, MinestomPlayer player) {
    return item.isReleased()
        && custody.canSave()
        && player.isAlive()
        && !player.isFallen()
        && player.entity().getGameMode() != GameMode.SPECTATOR
        && Reach.toPickup(player.entity(), entity)
        && hand(item, player);
  }

  /** Marks an item as used up, such as a potion that has burst. */
  void spend(LooseItem item) {
    players
        .find(item.owner())
        .ifPresentOrElse(owner -> custody.spent(owner, item.lot()), () -> custody.lost(item.lot()));
  }

  /** Whether its dropper is in a dungeon, where an item from outside would bypass the kit. */
  boolean isOwnerInDungeon(LooseItem item) {
    return players
        .find(item.owner())
        .filter(owner -> owner.location().world().equals(Scenery.VOID_WORLD))
        .isPresent();
  }

  /**
   * Returns an item to its dropper. What does not fit, or whose dropper is offline, is left to the
   * store. If the drop is not yet durable, the item is saved either as carried or as dropped, and
   * the next start finds out which.
   */
  void giveBack(LooseItem item) {
    item.removeLoans();
    if (!item.isReleased() || item.stack().isAir()) {
      return;
    }
    boolean handed =
        players.find(item.owner()).filter(p -> hand(item, MinestomPlayer.of(p))).isPresent();
    if (!handed && !custody.sendBack(item.lot())) {
      lose(item);
    }
  }

  /** Deletes the item, and logs it with all its data. */
  void lose(LooseItem item) {
    custody.lost(item.lot());
    LOG.info(
        "An item that player {} dropped is gone: {}",
        item.owner(),
        MinestomAdventure.wrapNbt(item.stack().toItemNBT()).string());
  }

  private boolean hand(LooseItem item, MinestomPlayer player) {
    ItemStack rest = inventories.stow(item.stack(), player);
    int taken = item.stack().amount() - rest.amount();
    if (taken > 0) {
      Custody.Lot lot = rest.isAir() ? item.lot() : divide(item, taken);
      Guard.run("Saving a player", () -> custody.entered(player, lot));
    }
    return rest.isAir();
  }

  private Custody.Lot divide(LooseItem item, int amount) {
    Custody.Lot part = item.split(amount);
    custody.divided(part, item.lot());
    return part;
  }
}
