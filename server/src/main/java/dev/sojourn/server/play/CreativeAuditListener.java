package dev.sojourn.server.play;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.platform.ResourceHandle;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.item.ItemStack;

/**
 * Audits the creative inventory, which would otherwise be a {@code /give} that leaves no trace. The
 * client says only what a slot now holds, so a stack that is moved looks like one that is new.
 */
public final class CreativeAuditListener implements ResourceHandle {
  private final MinestomPlayers players;
  private final EventListenerGroup listeners;

  public CreativeAuditListener(ServerProcess process, MinestomPlayers players) {
    this.players = players;
    this.listeners =
        EventListenerGroup.of(process, "creative-audit")
            .on(CreativeInventoryActionEvent.class, this::onCreativeAction);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void onCreativeAction(CreativeInventoryActionEvent event) {
    ItemStack stack = event.getClickedItem();
    if (!stack.isAir()) {
      players
          .of(event.getPlayer())
          .ifPresent(player ->
              AuditLine.action("creative", player)
                  .with("item", stack.material().name())
                  .with("count", stack.amount())
                  .write());
    }
  }
}
