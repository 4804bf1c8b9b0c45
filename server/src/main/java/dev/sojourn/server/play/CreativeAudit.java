package dev.sojourn.server.play;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.player.MinestomPlayers;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.item.ItemStack;

/**
 * Audits the creative inventory, which would otherwise be a {@code /give} that leaves no trace. The
 * client says only what a slot now holds, so a stack that is moved looks like one that is new.
 */
public final class CreativeAudit implements Handle {
  private final MinestomPlayers players;
  private final Listeners listeners;

  public CreativeAudit(ServerProcess process, MinestomPlayers players) {
    this.players = players;
    this.listeners =
        Listeners.of(process, "creative-audit").on(CreativeInventoryActionEvent.class, this::took);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private void took(CreativeInventoryActionEvent event) {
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
