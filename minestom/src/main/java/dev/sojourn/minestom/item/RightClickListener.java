package dev.sojourn.minestom.item;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.bridge.ItemStackConverter;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.bridge.PlatformRole;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.ReachCheck;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.game.GameplayEvent;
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
 * Publishes one {@link GameplayEvent.UsedBlock} or {@link GameplayEvent.UsedItem} for each right
 * click. For a click on a block that does nothing, a client goes on to try the item, and then both
 * again with the other hand. A click on a block that is out of reach or out of sight does nothing.
 */
public final class RightClickListener extends EventListenerGroup {
  /** The packets of one click can fall either side of a tick. */
  private static final int SAME_CLICK_TICKS = 1;

  private static final Tag<Long> BLOCK_CLICKED_AT = Tag.Transient("sojourn:block_clicked_at");

  private final MinestomPlayers players;
  private final EventBus events;
  private final PlatformRole role;

  public RightClickListener(
      ServerProcess process, MinestomPlayers players, EventBus events, PlatformRole role) {
    super(process, "clicks", EARLY);
    this.role = role;
    this.players = players;
    this.events = events;
    on(PlayerBlockInteractEvent.class, this::clicked);
    on(
        PlayerUseItemEvent.class,
        event -> user(event.getPlayer(), event.getHand()).ifPresent(p -> inAir(p, event)));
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
    if (ReachCheck.toBlock(player.entity(), event.getBlockPosition(), event.getCursorPosition())) {
      user(player.entity(), event.getHand()).ifPresent(user -> onBlock(user, event));
    } else if (role == PlatformRole.STANDALONE || MinestomInstances.contains(player.location())) {
      event.setBlockingItemUse(true);
      event.setCancelled(true);
    }
  }

  private void onBlock(MinestomPlayer player, PlayerBlockInteractEvent event) {
    net.minestom.server.entity.Player entity = player.entity();
    Point block = event.getBlockPosition();
    entity.setTag(BLOCK_CLICKED_AT, entity.getAliveTicks());
    BlockPos pos = LocationConverter.blockPos(block);
    Optional<Item> held = ItemStackConverter.item(entity.getItemInMainHand());
    if (changesHand(player, new GameplayEvent.UsedBlock(player, pos, held))) {
      event.setBlockingItemUse(true);
    }
  }

  private void inAir(MinestomPlayer player, PlayerUseItemEvent event) {
    Long blockClickedAt = player.entity().getAndSetTag(BLOCK_CLICKED_AT, null);
    if (blockClickedAt != null
        && player.entity().getAliveTicks() - blockClickedAt <= SAME_CLICK_TICKS) {
      return;
    }
    Optional<Item> held = ItemStackConverter.item(event.getItemStack());
    if (held.isPresent() && changesHand(player, new GameplayEvent.UsedItem(player, held.get()))) {
      event.setCancelled(true);
    }
  }

  /** If a listener takes the item, Minestom must not go on to use its own copy of it. */
  private boolean changesHand(MinestomPlayer player, GameplayEvent click) {
    ItemStack before = player.entity().getItemInMainHand();
    events.publish(click);
    return !before.equals(player.entity().getItemInMainHand());
  }
}
