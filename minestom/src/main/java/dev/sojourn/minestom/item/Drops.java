package dev.sojourn.minestom.item;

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
import net.minestom.server.coordinate.Vec;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;

/**
 * Puts dropped items on the ground; Minestom alone would destroy them. One lies for five minutes,
 * as in the game. It goes back to whoever dropped it if it falls out of the world, is left behind
 * in a dungeon, or lies there as the server stops. An item with a name, lore or custom data also
 * goes back when its time is up, and from lava. A lent item never goes back, and lies nowhere but
 * in a dungeon.
 */
public final class Drops implements Handle {
  /** In blocks a second. */
  private static final double THROW_SPEED = 6;

  private static final double SCATTER_SPEED = 2;

  private final MinestomPlayers players;
  private final Places places;
  private final ItemTransfers transfers;
  private final Set<GroundItem> lying = new LinkedHashSet<>();
  private final Handles attached = new Handles();

  public Drops(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      Places places,
      ItemTransfers transfers) {
    this.players = players;
    this.places = places;
    this.transfers = transfers;
    attached.add(
        scheduler.every(Scheduler.TICKS_PER_SECOND, () -> List.copyOf(lying).forEach(this::age)));
    attached.add(
        Listeners.of(process, "drops")
            .on(ItemDropEvent.class, this::dropping)
            .on(PickupItemEvent.class, this::pickingUp));
  }

  /** Scatters all that a player carries around them, unless that could not be saved. */
  public void spill(MinestomPlayer player) {
    if (!transfers.canSave()) {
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
    List.copyOf(lying).forEach(this::giveBack);
  }

  /**
   * A player who has quit was saved with the item on their cursor, so Minestom must not drop it
   * too.
   */
  private void dropping(ItemDropEvent event) {
    Optional<MinestomPlayer> player = players.of(event.getPlayer());
    if (player.isEmpty() || !transfers.canSave()) {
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
    GroundItem ground = new GroundItem(player.entity(), dropped, velocity);
    lying.add(ground);
    transfers.leave(player, ground.item(), () -> forget(ground));
  }

  private void pickingUp(PickupItemEvent event) {
    GroundItem ground = GroundItem.of(event.getItemEntity()).orElse(null);
    if (ground == null) {
      return;
    }
    boolean whole =
        players
            .of(event.getLivingEntity())
            .filter(player -> transfers.pickUp(ground.item(), event.getItemEntity(), player))
            .isPresent();
    if (whole) {
      lying.remove(ground);
    } else {
      ground.refresh();
      event.setCancelled(true);
    }
  }

  private void age(GroundItem ground) {
    LooseItem item = ground.item();
    if (!item.isReleased()) {
      return;
    }
    boolean inDungeon = places.idOf(ground.instance()).equals(Scenery.VOID_WORLD);
    boolean goesBack =
        (inDungeon && !ground.isShown())
            || ground.isInVoid()
            || (item.isKeepsake() && (ground.isExpired() || ground.isInLava()));
    if (goesBack && (inDungeon || !transfers.isOwnerInDungeon(item))) {
      giveBack(ground);
    } else if (!goesBack && ground.isExpired()) {
      forget(ground);
      transfers.lose(item);
    } else {
      ground.age();
    }
  }

  private void giveBack(GroundItem ground) {
    forget(ground);
    transfers.giveBack(ground.item());
  }

  private void forget(GroundItem ground) {
    lying.remove(ground);
    ground.remove();
  }
}
