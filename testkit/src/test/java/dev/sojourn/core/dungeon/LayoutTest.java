package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.dungeon.layout.Gate;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.testkit.fixture.SharedData;
import java.util.List;
import java.util.Set;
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
            Set.of(),
            Set.of(),
            Set.of(),
            new LootTables(packs, Set.of()),
            key -> true);
    Definition dungeon = DungeonContent.read(packs, known).value().dungeons().getFirst();

    assertThat(LongStream.range(0, 3).mapToObj(seed -> ARCHITECT.draft(dungeon, seed, ORIGIN)))
        .hasOnlyElementsOfType(Draft.Drawn.class);
  }
}
