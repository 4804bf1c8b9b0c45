package dev.sojourn.minestom.item;

import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.WorldBox;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import io.github.togar2.pvp.entity.projectile.AbstractArrow;
import io.github.togar2.pvp.entity.projectile.ThrownTrident;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.CollectItemPacket;

/**
 * Keeps each item that a player shoots or throws in the {@link DroppedItemStore}, as if it were
 * dropped. It is used up only by a hit, or as a plain arrow that has lain for a minute. Its thrower
 * can pick up an arrow or a trident. However else its entity ends, and at a stop, it goes back to
 * them.
 */
public final class ThrownItemTracker implements ResourceHandle {
  /** Just short of the minute after which MinestomPvP removes an arrow by itself. */
  private static final int LIFETIME_TICKS = 59 * Scheduler.TICKS_PER_SECOND;

  /** In blocks around the player's body. */
  private static final double PICKUP_RANGE = 1.25;

  private final MinestomPlayers players;
  private final DroppedItemTransfers transfers;
  private final Set<Entity> entities = new LinkedHashSet<>();
  private final Map<Entity, Thrown> items = new LinkedHashMap<>();
  private final ResourceHandle ticking;

  private record Thrown(LooseItem item, boolean inDungeon) {}

  public ThrownItemTracker(
      MinestomPlayers players, Scheduler scheduler, DroppedItemTransfers transfers) {
    this.players = players;
    this.transfers = transfers;
    this.ticking = scheduler.every(1, this::tick);
  }

  /** An entity that cost no item. It is removed after a minute, or as this closes. */
  public void add(Entity entity) {
    entities.add(entity);
  }

  /** An entity that is one item, which the caller takes from the thrower in this same tick. */
  public void add(Entity entity, Player thrower, ItemStack stack) {
    add(entity);
    players
        .of(thrower)
        .ifPresent(player -> {
          LooseItem item = new LooseItem(player.id(), stack.withAmount(1));
          items.put(entity, new Thrown(item, MinestomInstances.contains(player.location())));
          transfers.drop(player, item, () -> forget(entity));
        });
  }

  /** The entity has done its work, so its item is used up. */
  public void spend(Entity entity) {
    Thrown thrown = items.remove(entity);
    if (thrown != null) {
      transfers.spend(thrown.item());
    }
  }

  /** Close it before the players quit, so that their items are saved with them. */
  @Override
  public void close() {
    ticking.close();
    List.copyOf(items.values()).forEach(thrown -> transfers.giveBack(thrown.item()));
    items.clear();
    entities.forEach(Entity::remove);
    entities.clear();
  }

  private void tick() {
    entities.stream().filter(ThrownItemTracker::isExpired).forEach(Entity::remove);
    entities.removeIf(Entity::isRemoved);
    for (Entity entity : List.copyOf(items.keySet())) {
      Thrown thrown = items.get(entity);
      if (thrown == null || !thrown.item().isDropSaved()) {
        continue;
      }
      if (entity.isRemoved()) {
        onEntityRemoved(entity, thrown);
      } else if (entity instanceof AbstractArrow arrow && (arrow.isStuck() || arrow.isNoClip())) {
        tryPickUp(arrow, thrown.item());
      }
    }
  }

  private void onEntityRemoved(Entity entity, Thrown thrown) {
    LooseItem item = thrown.item();
    boolean despawned =
        isExpired(entity)
            && entity instanceof AbstractArrow arrow
            && arrow.isStuck()
            && !(arrow instanceof ThrownTrident);
    if (despawned && !item.hasCustomData()) {
      spend(entity);
    } else if (thrown.inDungeon() || !transfers.isDropperInDungeon(item)) {
      forget(entity);
      transfers.giveBack(item);
    }
  }

  private void tryPickUp(AbstractArrow arrow, LooseItem item) {
    MinestomPlayer dropper = players.find(item.dropper()).map(MinestomPlayer::of).orElse(null);
    if (dropper != null
        && dropper.entity().getInstance().equals(arrow.getInstance())
        && isNear(dropper.entity(), arrow.getPosition())
        && transfers.pickUp(item, arrow, dropper)) {
      dropper
          .entity()
          .sendPacketToViewersAndSelf(
              new CollectItemPacket(arrow.getEntityId(), dropper.entity().getEntityId(), 1));
      forget(arrow);
    }
  }

  private void forget(Entity entity) {
    items.remove(entity);
    entity.remove();
  }

  private static boolean isNear(Player player, Point at) {
    return WorldBox.of(player).nearestTo(at).distance(at) <= PICKUP_RANGE;
  }

  private static boolean isExpired(Entity entity) {
    return entity.getAliveTicks() >= LIFETIME_TICKS;
  }
}
