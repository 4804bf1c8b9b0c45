package dev.sojourn.core.dungeon.addon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import java.util.Set;
import java.util.UUID;

/** Republishes internal run events as the events of the add-on API. Runs on the tick thread. */
public final class Relay {
  private final Events events;

  public Relay(Events events) {
    this.events = events;
  }

  public Handle start() {
    return events.on(RunEvent.class, this::relay);
  }

  private void relay(RunEvent event) {
    UUID id = event.session().id();
    String dungeon = event.session().booking().dungeon();
    switch (event) {
      case RunEvent.SessionStarted unused ->
          events.publish(new DungeonEvent.SessionStarted(id, dungeon));
      case RunEvent.PlayerEntered entered ->
          events.publish(new DungeonEvent.PlayerEntered(id, dungeon, entered.player().id()));
      case RunEvent.HazardCleared unused ->
          events.publish(new DungeonEvent.HazardCleared(id, dungeon));
      case RunEvent.SessionFinished finished -> {
        boolean completed = finished.ending() == Ending.COMPLETED;
        Set<UUID> completers = Set.copyOf(event.session().winners());
        events.publish(new DungeonEvent.SessionFinished(id, dungeon, completed, completers));
      }
      default -> {}
    }
  }
}
