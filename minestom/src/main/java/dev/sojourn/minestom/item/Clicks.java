package dev.sojourn.minestom.item;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Role;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.Reach;
import java.util.Optional;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.tag.Tag;

/**
 * Publishes one {@link StageEvent.UsedBlock} or {@link StageEvent.UsedItem} for each right click.
 * For a click on a block that does nothing, a client goes on to try the item, and then both again
 * with the other hand. A click on a block that is out of reach or out of sight does nothing.
 */
public final class Clicks implements Handle {
  /** The packets of one click can fall either side of a tick. */
  private static final int SAME_CLICK_TICKS = 1;

  private static final Tag<Long> BLOCK_CLICKED_AT = Tag.Transient("sojourn:block_clicked_at");

  private final MinestomPlayers players;
  private final Events events;
  private final Role role;
  private final Listeners listeners;

  public Clicks(ServerProcess process, MinestomPlayers players, Events events, Role role) {
    this.role = role;
    this.players = players;
    this.events = events;
    this.listeners =
        Listeners.early(process, "clicks")
            .on(PlayerBlockInteractEvent.class, this::clicked)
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

  /** In a host's own worlds, what else the click does is the host's to decide. */
  private void clicked(PlayerBlockInteractEvent event) {
    MinestomPlayer player = players.of(event.getPlayer()).orElse(null);
    if (player == null) {
      return;
    }
    if (Reach.toBlock(player.entity(), event.getBlockPosition(), event.getCursorPosition())) {
      user(player.entity(), event.getHand()).ifPresent(user -> onBlock(user, event));
    } else if (role == Role.OWNER || player.location().world().equals(Scenery.VOID_WORLD)) {
      event.setBlockingItemUse(true);
      event.setCancelled(true);
    }
  }

  private void onBlock(MinestomPlayer player, PlayerBlockInteractEvent event) {
    net.minestom.server.entity.Player entity = player.entity();
    Point block = event.getBlockPosition();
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
