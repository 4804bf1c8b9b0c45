package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.minestom.server.ServerProcess;
import net.minestom.server.adventure.MinestomAdventure;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Items on the ground, where Minestom alone would destroy them. One lies for five minutes, as in
 * the game. It goes back to whoever dropped it if it falls out of the world, is left behind in a
 * dungeon, carries data of its own when its time is up, or lies there as the server stops. What
 * does not fit, or finds nobody, is left to the {@link Custody}. What is lost is written to the
 * log, whole. A lent item never goes back, and lies nowhere but in a dungeon.
 */
public final class Drops implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(Drops.class);

  /** In blocks a second. */
  private static final double THROW_SPEED = 6;

  private static final double SCATTER_SPEED = 2;

  private final MinestomPlayers players;
  private final Places places;
  private final Custody custody;
  private final MinestomInventories inventories;
  private final Set<GroundItem> lying = new LinkedHashSet<>();
  private final Handles attached = new Handles();

  public Drops(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      Places places,
      Custody custody,
      MinestomInventories inventories) {
    this.inventories = inventories;
    this.players = players;
    this.places = places;
    this.custody = custody;
    attached.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::age));
    attached.add(
        Listeners.of(process, "drops")
            .on(ItemDropEvent.class, this::dropping)
            .on(PickupItemEvent.class, this::pickingUp));
  }

  /** Scatters all that a player carries around them, unless that could not be saved. */
  public void spill(MinestomPlayer player) {
    if (!custody.canSave()) {
      return;
    }
    PlayerInventory inventory = player.entity().getInventory();
    List<ItemStack> stacks = new ArrayList<>(List.of(inventory.getItemStacks()));
    stacks.add(inventory.getCursorItem());
    stacks.removeIf(ItemStack::isAir);
    inventory.clear();
    for (int i = 0; i < stacks.size(); i++) {
      Vec outwards = new Vec(SCATTER_SPEED, 0, 0).rotateAroundY(Math.TAU * i / stacks.size());
      drop(player, stacks.get(i), outwards);
    }
  }

  /** Close it before the players quit, so that their items are saved with them. */
  @Override
  public void close() {
    attached.close();
    for (GroundItem item : List.copyOf(lying)) {
      if (item.isReleased()) {
        giveBack(item);
      } else {
        // It is saved as carried or as lying, and only the next start can tell which.
        forget(item);
      }
    }
  }

  /** One who has quit was saved with the cursor that Minestom now wants to drop. */
  private void dropping(ItemDropEvent event) {
    Optional<MinestomPlayer> player = players.of(event.getPlayer());
    if (player.isEmpty() || !custody.canSave()) {
      event.setCancelled(true);
      return;
    }
    Vec forwards = event.getPlayer().getPosition().direction().mul(THROW_SPEED);
    drop(player.get(), event.getItemStack(), forwards);
  }

  private void drop(MinestomPlayer player, ItemStack stack, Vec velocity) {
    boolean inDungeon = player.location().world().equals(Scenery.VOID_WORLD);
    ItemStack dropped = inDungeon ? stack : Loans.owned(stack);
    if (dropped.isAir()) {
      return;
    }
    GroundItem item = new GroundItem(player.entity(), dropped, velocity);
    lying.add(item);
    custody.leaving(player, item.lot(), item::release, () -> forget(item));
  }

  private void pickingUp(PickupItemEvent event) {
    GroundItem item = GroundItem.of(event.getItemEntity()).orElse(null);
    if (item == null) {
      return;
    }
    boolean whole =
        players
            .of(event.getLivingEntity())
            .filter(player -> player.isAlive() && !player.isFallen())
            .filter(player -> player.entity().getGameMode() != GameMode.SPECTATOR)
            .filter(player -> custody.canSave() && hand(item, player))
            .isPresent();
    if (whole) {
      lying.remove(item);
    } else {
      event.setCancelled(true);
    }
  }

  /** Moves as much as fits into an inventory, and says whether that was all of it. */
  private boolean hand(GroundItem item, MinestomPlayer player) {
    ItemStack rest = inventories.stow(item.stack(), player);
    int taken = item.stack().amount() - rest.amount();
    if (taken > 0) {
      Custody.Lot lot = rest.isAir() ? item.lot() : divide(item, taken);
      Guard.run("Saving a player", () -> custody.entered(player, lot));
    }
    return rest.isAir();
  }

  private Custody.Lot divide(GroundItem item, int amount) {
    Custody.Lot part = item.split(amount);
    custody.divided(part, item.lot());
    return part;
  }

  private void age() {
    for (GroundItem item : List.copyOf(lying)) {
      if (!item.isReleased()) {
        continue;
      }
      boolean leftInDungeon =
          !item.isShown() && places.idOf(item.instance()).equals(Scenery.VOID_WORLD);
      boolean keepsake = item.stack().has(DataComponents.CUSTOM_DATA);
      if (leftInDungeon || item.isInVoid() || (item.isExpired() && keepsake)) {
        giveBack(item);
      } else if (item.isExpired()) {
        lose(item);
      } else {
        item.age();
      }
    }
  }

  private void giveBack(GroundItem item) {
    ItemStack owned = Loans.owned(item.stack());
    if (owned.isAir()) {
      forget(item);
      return;
    }
    item.shrinkTo(owned);
    boolean handed =
        players.find(item.dropper()).filter(p -> hand(item, MinestomPlayer.of(p))).isPresent();
    if (handed || custody.sendBack(item.lot())) {
      forget(item);
    } else {
      lose(item);
    }
  }

  private void lose(GroundItem item) {
    forget(item);
    custody.lost(item.lot());
    LOG.info(
        "An item that player {} dropped is gone: {}",
        item.dropper(),
        MinestomAdventure.wrapNbt(item.stack().toItemNBT()).string());
  }

  private void forget(GroundItem item) {
    lying.remove(item);
    item.remove();
  }
}
