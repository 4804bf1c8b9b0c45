package dev.sojourn.core.dungeon;

import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.definition.LayoutSpec;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.PlanLimits;
import dev.sojourn.formats.jigsaw.Planner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * Builds dungeons from the rooms of the test pack. Definitions are written as YAML, which is
 * shorter.
 */
final class Crypt {
  static final String ID = "test:crypt";

  /** Pays 5 coins for its fight and 100 at its end. */
  static final String JOURNEY =
      with(
          """
          modes: [timed, rogue_like], time_limit_ticks: 6000, admission: party, reward: {coins: 100},
          powerup_pool: [{powerup: windstep}, {powerup: iron_resolve}, {powerup: reapers_mending},
                         {powerup: vitality_surge}]\
          """);

  private static final Datapack ROOMS =
      Datapack.open(
          Path.of(System.getProperty("sojourn.root"), "testkit/src/test/resources/crypt"));
  private static final JigsawContent CONTENT = JigsawContent.load(Datapacks.of(ROOMS)).value();

  private Crypt() {}

  /**
   * The corridor dungeon, with an ambush, a gate and an end, plus these fields and extra scripts.
   */
  static String with(String fields, String... scripts) {
    return """
    {structure: {start_pool: 'test:crypt'}, scripts: [
      {id: ambush, actions: [{marker: middle, waves: [{entries: [
        {entity: zombie, count: 2}, {entity: husk, delay_ticks: 100}]}]}]},
      {id: won, trigger: hazard_cleared, actions: [
        {type: unlock_gate, marker: door}, {type: reward, coins: 5}]},
      {id: finish, actions: [{type: complete, completion_delay_ticks: 100}]},
      %s], %s}
    """
        .formatted(String.join(", ", scripts), fields);
  }

  /** The corridor, with these fields in the scripts of its two triggers. */
  static String areas(String ambush, String finish) {
    return "{structure: {start_pool: 'test:crypt'}, scripts: [{id: ambush, %s}, {id: finish, %s}]}"
        .formatted(ambush, finish);
  }

  static DungeonContent content(String yaml, Powerup... added) {
    return read(yaml, added).value();
  }

  static Parsed<DungeonContent> read(String yaml, Powerup... added) {
    return readJson(json(yaml), added);
  }

  static Parsed<DungeonContent> readJson(String json, Powerup... added) {
    return read(Datapacks.of(ROOMS, packOf(json)), CONTENT, added);
  }

  /** Reads a dungeon with extra files, keyed by their paths under {@code data/test/}. */
  static Parsed<DungeonContent> read(String yaml, Map<String, String> files) {
    Datapacks packs = Datapacks.of(ROOMS, packOf(files), packOf(json(yaml)));
    return read(packs, JigsawContent.load(packs).value());
  }

  /** A pool of one room, with these processors. */
  static String poolOf(String room, String... processors) {
    return json(
        """
        {fallback: empty, elements: [{weight: 1, element: {element_type: single_pool_element,
          projection: rigid, location: '%s', processors: [%s]}}]}
        """
            .formatted(room, String.join(", ", processors)));
  }

  static String json(String yaml) {
    return JsonMapper.shared().writeValueAsString(new YAMLMapper().readTree(yaml));
  }

  private static Parsed<DungeonContent> read(
      Datapacks packs, JigsawContent rooms, Powerup... added) {
    Known known =
        new Known(
            rooms,
            new Powerups(List.of(added)),
            KnownMobs.of(Set.of("minecraft:zombie", "minecraft:husk")),
            KnownItems.of(Set.of("minecraft:diamond")),
            Set.of("minecraft:speed"),
            new LootTables(packs, KnownItems.of(Set.of("minecraft:diamond"))),
            key -> key.startsWith("dungeon."));
    return DungeonContent.read(packs, known);
  }

  /** The same dungeon, with another limit on the steps of its planning. */
  static DungeonContent withWorkLimit(DungeonContent content, long steps) {
    Definition dungeon = content.dungeons().getFirst();
    LayoutSpec spec = dungeon.layout();
    Planner planner = new Planner(CONTENT, new PlanLimits(PlanLimits.DUNGEON.pieces(), steps));
    Definition limited =
        new Definition(
            dungeon.id(),
            dungeon.title(),
            dungeon.difficulty(),
            dungeon.modes(),
            dungeon.teamPolicy(),
            dungeon.admission(),
            dungeon.timeLimit(),
            dungeon.abandonAfter(),
            new LayoutSpec(
                planner, spec.structure(), spec.grid(), spec.entryOffset(), spec.requiredPieces()),
            dungeon.scripts(),
            dungeon.powerups(),
            dungeon.terms(),
            dungeon.credit());
    return new DungeonContent(List.of(limited), content.powerups());
  }

  static Blueprint draw(DungeonContent content, long seed, BlockPos origin) {
    Definition dungeon = content.dungeons().getFirst();
    return ((Draft.Drawn) new Architect(SafetyRule.standard()).draft(dungeon, seed, origin))
        .blueprint();
  }

  static Datapack packOf(String json) {
    return packOf(Map.of("dungeons/crypt.json", json));
  }

  private static Datapack packOf(Map<String, String> files) {
    try {
      Path zip = Files.createTempFile("crypt", ".zip");
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
        for (Map.Entry<String, String> file : files.entrySet()) {
          out.putNextEntry(new ZipEntry("data/test/" + file.getKey()));
          out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
        }
      }
      Datapack pack = Datapack.open(zip);
      Files.delete(zip);
      return pack;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
