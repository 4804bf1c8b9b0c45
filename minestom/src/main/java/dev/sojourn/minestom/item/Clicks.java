package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import java.util.Optional;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.tag.Tag;

/**
 * Publishes one {@link StageEvent.UsedBlock} or {@link StageEvent.UsedItem} for each right click.
 * For a click on a block that does nothing, a client goes on to try the item, and then both again
 * with the other hand.
 */
public final class Clicks implements Handle {
  /** The packets of one click can fall either side of a tick. */
  private static final int SAME_CLICK_TICKS = 1;

  /** Beyond the player's reach, for lag and for the size of a block. */
  private static final double SLACK_BLOCKS = 3;

  private static final Tag<Long> BLOCK_CLICKED_AT = Tag.Transient("sojourn:block_clicked_at");

  private final MinestomPlayers players;
  private final Events events;
  private final Listeners listeners;

  public Clicks(ServerProcess process, MinestomPlayers players, Events events) {
    this.players = players;
    this.events = events;
    this.listeners =
        Listeners.early(process, "clicks")
            .on(
                PlayerBlockInteractEvent.class,
                event -> user(event.getPlayer(), event.getHand()).ifPresent(p -> onBlock(p, event)))
            .on(
                PlayerUseItemEvent.class,
                event -> user(event.getPlayer(), event.getHand()).ifPresent(p -> inAir(p, event)));
  }

  @Override
  public void close() {
    listeners.close();
  }

  private Optional<MinestomPlayer> user(Entity entity, PlayerHand hand) {
    return players
        .of(entity)
        .filter(player -> hand == PlayerHand.MAIN && player.isAlive())
        .filter(player -> player.entity().getGameMode() != GameMode.SPECTATOR);
  }

  private void onBlock(MinestomPlayer player, PlayerBlockInteractEvent event) {
    net.minestom.server.entity.Player entity = player.entity();
    Point block = event.getBlockPosition();
    double reach = entity.getAttributeValue(Attribute.BLOCK_INTERACTION_RANGE) + SLACK_BLOCKS;
    if (entity.getDistance(block) > reach) {
      return;
    }
    entity.setTag(BLOCK_CLICKED_AT, entity.getAliveTicks());
    BlockPos pos = new BlockPos(block.blockX(), block.blockY(), block.blockZ());
    Optional<Item> held = Stacks.item(entity.getItemInMainHand());
    if (changesHand(player, new StageEvent.UsedBlock(player, pos, held))) {
      event.setBlockingItemUse(true);
    }
  }

  private void inAir(MinestomPlayer player, PlayerUseItemEvent event) {
    Long blockClickedAt = player.entity().getAndSetTag(BLOCK_CLICKED_AT, null);
    if (blockClickedAt != null
        && player.entity().getAliveTicks() - blockClickedAt <= SAME_CLICK_TICKS) {
      return;
    }
    Optional<Item> held = Stacks.item(event.getItemStack());
    if (held.isPresent() && changesHand(player, new StageEvent.UsedItem(player, held.get()))) {
      event.setCancelled(true);
    }
  }

  /** If a listener takes the item, Minestom must not go on to use its own copy of it. */
  private boolean changesHand(MinestomPlayer player, StageEvent click) {
    ItemStack before = player.entity().getItemInMainHand();
    events.publish(click);
    return !before.equals(player.entity().getItemInMainHand());
  }
}
