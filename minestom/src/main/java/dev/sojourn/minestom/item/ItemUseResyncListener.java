package dev.sojourn.minestom.item;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.tag.Tag;

/**
 * Corrects a client after a right click. It shows what the game would do, such as an emptied bucket
 * or a placed block, and Minestom says nothing when the server does something else.
 */
public final class ItemUseResyncListener extends EventListenerGroup {
  private static final Tag<Boolean> DUE = Tag.Transient("sojourn:resync_due");

  private final Predicate<Entity> within;

  /** {@code within} selects the players to whom it applies, and is asked on the tick. */
  public ItemUseResyncListener(ServerProcess process, Predicate<Entity> within) {
    super(process, "use-resync");
    this.within = within;
    on(PlayerPacketEvent.class, this::received);
  }

  private void received(PlayerPacketEvent event) {
    Player player = event.getPlayer();
    switch (event.getPacket()) {
      case ClientUseItemPacket use -> resendInventory(player, use.hand());
      case ClientInteractEntityPacket use -> resendInventory(player, use.hand());
      case ClientPlayerBlockPlacementPacket use -> {
        resendInventory(player, use.hand());
        acknowledge(player, use.sequence());
      }
      default -> {}
    }
  }

  /** All of it, because a filled bucket or bottle may be shown in any slot. */
  private void resendInventory(Player player, PlayerHand hand) {
    if (player.getItemInHand(hand).isAir() || player.hasTag(DUE) || !within.test(player)) {
      return;
    }
    player.setTag(DUE, true);
    player
        .scheduler()
        .scheduleNextTick(() -> {
          player.removeTag(DUE);
          player.getInventory().update();
        });
  }

  /** A client keeps showing a block that it placed until the server has answered the click. */
  private void acknowledge(Player player, int sequence) {
    if (within.test(player)) {
      player
          .scheduler()
          .scheduleNextTick(() -> player.sendPacket(new AcknowledgeBlockChangePacket(sequence)));
    }
  }
}
