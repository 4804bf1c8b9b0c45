package dev.sojourn.core.site.relic;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.StageEvent;

/** Keeps the lore of the relics that a player holds in step with their knowledge. */
public final class Appraisal {
  private final Inventories inventories;
  private final Knowledge knowledge;
  private final Players players;

  public Appraisal(Inventories inventories, Knowledge knowledge, Players players) {
    this.inventories = inventories;
    this.knowledge = knowledge;
    this.players = players;
  }

  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(events.on(PlayerEvent.Joined.class, joined -> appraise(joined.player())));
    handles.add(
        events.on(
            StageEvent.Received.class,
            received -> {
              if (RelicSnapshot.on(received.item()).isPresent()) {
                appraise(received.player());
              }
            }));
    handles.add(
        events.on(
            Knowledge.Learned.class,
            learned -> players.find(learned.player()).ifPresent(this::appraise)));
    return handles;
  }

  private void appraise(Player holder) {
    int level = knowledge.level(holder);
    inventories.rewriteLore(holder, item -> RelicSnapshot.on(item).map(relic -> relic.lore(level)));
  }
}
