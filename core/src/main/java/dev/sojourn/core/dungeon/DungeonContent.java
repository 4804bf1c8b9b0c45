package dev.sojourn.core.dungeon;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.PlanLimits;
import dev.sojourn.formats.jigsaw.Planner;

/** The dungeons of a server, with the rooms and powerups that they were checked against. */
public record DungeonContent(Definitions definitions, JigsawContent rooms, Powerups powerups) {
  /**
   * Reads the packs' dungeons. Off the tick.
   *
   * @throws InputException with the problems of all the files, if any is an error
   */
  public static Parsed<DungeonContent> read(Datapacks packs, Known known) {
    Parsed<Definitions> read = Definitions.read(packs, known);
    return new Parsed<>(
        new DungeonContent(read.value(), known.content(), known.powerups()), read.warnings());
  }

  /** What lays these dungeons out, within the limits of a server. */
  public Architect architect() {
    return new Architect(new Planner(rooms, PlanLimits.DUNGEON), SafetyRule.standard());
  }
}
