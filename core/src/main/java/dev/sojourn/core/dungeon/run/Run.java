package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.session.Session;
import java.util.Optional;
import java.util.UUID;

/** The in-memory side of a run: its id and its placed layout. */
public record Run(UUID id, Building building) {
  public Definition dungeon() {
    return building.dungeon();
  }

  /** Includes the current life. Empty if the dungeon does not count lives. */
  public Optional<Integer> livesLeft(Session session, UUID player) {
    int deaths = session.deaths().getOrDefault(player, 0);
    return dungeon().terms().lives().map(lives -> Math.max(0, lives - deaths));
  }

  public Blueprint blueprint() {
    return building.blueprint();
  }
}
