package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.layout.Blueprint;
import java.util.UUID;

/** A session's id, and the building in which it is played. */
public record Run(UUID id, Building building) {
  public Definition dungeon() {
    return building.dungeon();
  }

  public Blueprint blueprint() {
    return building.blueprint();
  }
}
