package dev.sojourn.dungeons.addon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ResourceHandle;
import java.util.Set;
import java.util.UUID;

/** Republishes internal run events as the events of the add-on API. Runs on the tick thread. */
public final class DungeonEventPublisher {
  private DungeonEventPublisher() {}

  public static ResourceHandle start(EventBus events) {
    return events.on(RunEvent.class, event -> republish(event, events));
  }

  private static void republish(RunEvent event, EventBus events) {
    UUID id = event.run().id();
    String dungeon = event.run().origin().dungeon();
    switch (event) {
      case RunEvent.RunStarted unused ->
          events.publish(new DungeonEvent.SessionStarted(id, dungeon));
      case RunEvent.PlayerEntered entered ->
          events.publish(new DungeonEvent.PlayerEntered(id, dungeon, entered.player().id()));
      case RunEvent.HazardCleared unused ->
          events.publish(new DungeonEvent.HazardCleared(id, dungeon));
      case RunEvent.RunFinished finished -> {
        boolean completed = finished.ending() == RunEnding.COMPLETED;
        Set<UUID> completers = Set.copyOf(event.run().winners());
        events.publish(new DungeonEvent.SessionFinished(id, dungeon, completed, completers));
      }
      default -> {}
    }
  }
}
