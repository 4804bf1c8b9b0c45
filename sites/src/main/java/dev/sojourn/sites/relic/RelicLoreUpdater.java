package dev.sojourn.sites.relic;

import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.GameplayEvent;
import dev.sojourn.platform.game.Inventories;

/** Keeps the lore of the relics that a player holds in step with their knowledge. */
public final class RelicLoreUpdater {
  private final Inventories inventories;
  private final SiteKnowledgeService knowledge;
  private final Players players;

  public RelicLoreUpdater(
      Inventories inventories, SiteKnowledgeService knowledge, Players players) {
    this.inventories = inventories;
    this.knowledge = knowledge;
    this.players = players;
  }

  public ResourceHandle start(EventBus events) {
    HandleGroup handles = new HandleGroup();
    handles.add(events.on(PlayerEvent.Joined.class, joined -> updateLore(joined.player())));
    handles.add(
        events.on(
            GameplayEvent.ItemReceived.class,
            received -> {
              if (RelicSnapshot.on(received.item()).isPresent()) {
                updateLore(received.player());
              }
            }));
    handles.add(
        events.on(
            SiteKnowledgeService.Learned.class,
            learned -> players.find(learned.player()).ifPresent(this::updateLore)));
    return handles;
  }

  private void updateLore(Player holder) {
    int level = knowledge.level(holder);
    inventories.rewriteLore(holder, item -> RelicSnapshot.on(item).map(relic -> relic.lore(level)));
  }
}
