package dev.sojourn.server.play;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.minestom.player.MinestomPlayers;
import net.minestom.server.event.inventory.CreativeInventoryActionEvent;
import net.minestom.server.item.ItemStack;

/**
 * Audits the creative inventory, which would otherwise be a {@code /give} that leaves no trace. The
 * client says only what a slot now holds, so a stack that is moved looks like one that is new.
 */
public final class CreativeAuditListener {
  private final MinestomPlayers players;

  public CreativeAuditListener(MinestomPlayers players) {
    this.players = players;
  }

  public void onCreativeAction(CreativeInventoryActionEvent event) {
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
