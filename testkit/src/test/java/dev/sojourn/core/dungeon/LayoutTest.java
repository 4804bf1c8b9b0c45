package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.dungeon.layout.Footprint;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.stage.KnownMobs;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.testkit.fixture.SharedData;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  private static final Architect ARCHITECT = new Architect(SafetyRule.standard());
  private static final BlockPos ORIGIN = new BlockPos(1152, 96, 0);

  @Test
  void aWorldgenStructureGivesItsPoolAndDepth() {
    Blueprint layout = Crypt.draw(Crypt.content("{structure: {from: 'test:plaza'}}"), 1, ORIGIN);

    assertThat(layout.layout().pieces()).hasSize(5);
    assertThat(layout.arrival().feet()).isEqualTo(ORIGIN);
  }

  @Test
  void aLayoutOfTooManyChunksIsRefusedWithItsLimit() {
    Definition huge =
        Crypt.content("{structure: {from: 'test:plaza', jigsaw_depth: 14, max_distance: 300}}")
            .dungeons()
            .getFirst();

    assertThat(ARCHITECT.draft(huge, 1, ORIGIN))
        .isInstanceOfSatisfying(
            Draft.Refused.class,
            refused -> assertThat(refused.reason()).contains("the limit is 256"));
  }

  @Test
  void aStartPieceThatWouldStickOutOfTheWorldIsRefused() {
    Definition crypt = Crypt.content(Crypt.with("")).dungeons().getFirst();
    Box usual = Crypt.draw(Crypt.content(Crypt.with("")), 1, ORIGIN).bounds();
    BlockPos highest = ORIGIN.plus(0, 319 - usual.maxY(), 0);

    assertThat(ARCHITECT.draft(crypt, 1, highest)).isInstanceOf(Draft.Drawn.class);
    assertThat(ARCHITECT.draft(crypt, 1, highest.above()))
        .isInstanceOfSatisfying(
            Draft.Refused.class,
            refused -> assertThat(refused.reason()).contains("to 320", "change base_y"));
  }

  @Test
  void aGateOpensOutwardAndEachCellIsSolidUntilItsAnimationEnds() {
    Gate gate = Crypt.draw(Crypt.content(Crypt.with("")), 1, ORIGIN).gates().getFirst();

    assertThat(gate.cells().stream().map(gate.marker().pos()::distanceTo)).hasSize(6).isSorted();
    assertThat(LongStream.of(0, 9, 10, 59, 60).mapToInt(gate::cellsOpen))
        .containsExactly(0, 0, 1, 5, 6);
  }

  @ParameterizedTest
  @CsvSource({
    "kkmn-stronghold, example:plain_stronghold",
    "historic-stronghold, historic_stronghold:historic_stronghold"
  })
  void aCommunityPackIsADungeonInOneLine(String pack, String structure) {
    Datapacks packs =
        Datapacks.of(
            Datapack.open(SharedData.datapack(pack)),
            Crypt.packOf("{\"structure\": {\"from\": \"" + structure + "\"}}"));
    Known known =
        new Known(
            JigsawContent.load(packs).value(),
            new Powerups(List.of()),
            KnownMobs.of(Set.of()),
            KnownItems.of(Set.of()),
            Set.of(),
            new LootTables(packs, KnownItems.of(Set.of())),
            key -> true);
    Definition dungeon = DungeonContent.read(packs, known).value().dungeons().getFirst();

    assertThat(LongStream.range(0, 3).mapToObj(seed -> ARCHITECT.draft(dungeon, seed, ORIGIN)))
        .hasOnlyElementsOfType(Draft.Drawn.class);
  }

  @Test
  void aLayoutMayCover256Chunks() {
    // From a chunk's corner, 241 blocks reach into 16 chunks whichever way they are turned.
    assertThat(ARCHITECT.draft(floor(".".repeat(241 * 241), 241), 1, ORIGIN))
        .isInstanceOfSatisfying(
            Draft.Drawn.class,
            drawn -> assertThat(drawn.blueprint().layout().chunks()).hasSize(256));
    assertRefused(floor(".".repeat(257 * 241), 257), "covers 272 chunks, and the limit is 256");
    assertThat(Footprint.excess(row(256))).isEmpty();
    assertThat(Footprint.excess(row(257)).orElseThrow()).contains("covers 257 chunks");
  }

  @Test
  void aLayoutMayHave4096Pieces() {
    assertThat(ARCHITECT.draft(floor("." + "D".repeat(4095), 64), 1, ORIGIN))
        .isInstanceOfSatisfying(
            Draft.Drawn.class,
            drawn -> assertThat(drawn.blueprint().layout().pieces()).hasSize(4096));
    assertRefused(floor("D".repeat(4096), 64), "more than 4096 pieces");
  }

  private static void assertRefused(Definition dungeon, String reason) {
    assertThat(ARCHITECT.draft(dungeon, 1, ORIGIN))
        .isInstanceOfSatisfying(
            Draft.Refused.class, refused -> assertThat(refused.reason()).contains(reason));
  }

  private static List<ChunkPos> row(int chunks) {
    return IntStream.range(0, chunks).mapToObj(n -> new ChunkPos(n, 0)).toList();
  }

  /** One stone floor, on each D of which stands a piece of one block. */
  private static Definition floor(String cells, int width) {
    String rows = cells.replace('.', '#').replaceAll(".{" + width + "}", "    $0\n");
    Map<String, String> files =
        Map.of(
            "structure/floor.room.yml",
            """
            legend:
              "#": stone
              "D": {connector: "test:stud", pool: "test:tile", facing: up, block: stone}
            layers:
              - |
            """
                + rows,
            "structure/tile.room.yml",
            "{legend: {D: {connector: 'test:stud', facing: down, block: stone}}, layers: [D]}",
            "worldgen/template_pool/floor.json",
            Crypt.poolOf("test:floor"),
            "worldgen/template_pool/tile.json",
            Crypt.poolOf("test:tile"));
    String dungeon =
        "{structure: {start_pool: 'test:floor', jigsaw_depth: 1, entry_offset: [0, 1, 0]}}";
    return Crypt.read(dungeon, files).value().dungeons().getFirst();
  }
}
