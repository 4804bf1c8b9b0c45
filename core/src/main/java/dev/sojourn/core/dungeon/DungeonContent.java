package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import java.util.List;

/**
 * The dungeon definitions read from the datapacks, and the powerups they were validated against.
 */
public record DungeonContent(List<Definition> dungeons, Powerups powerups) {
  public DungeonContent {
    dungeons = List.copyOf(dungeons);
  }

  /**
   * Reads and validates the definitions. Call it off the tick thread.
   *
   * @throws InputException with the problems of all the files, if any is an error
   */
  public static Parsed<DungeonContent> read(Datapacks packs, Known known) {
    Parsed<List<Definition>> read = Definitions.read(packs, known);
    return new Parsed<>(new DungeonContent(read.value(), known.powerups()), read.warnings());
  }
}
