package dev.sojourn.formats.jigsaw;

import static dev.sojourn.formats.jigsaw.TestJigsawPack.ORIGIN;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.in;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.paint;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.single;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.template.BlockDirection;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import dev.sojourn.formats.jigsaw.template.TemplateEntity;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutBlocksTest {
  private TestJigsawPack pack;

  @BeforeEach
  void aFloorAcrossSeveralChunks(@TempDir Path dir) {
    pack = new TestJigsawPack(dir).room("floor", "x: stone", ("x".repeat(40) + "/").repeat(25));
  }

  private JigsawLayout floor(String processor) {
    return pack.pool("start", "empty", single("floor", "[" + processor + "]")).plan(0, 1);
  }

  private static long count(JigsawLayout layout, String id) {
    return paint(layout).values().stream().filter(b -> b.state().equals(BlockState.of(id))).count();
  }

  private static String rule(String input, String rest) {
    return "{'processor_type':'rule','rules':[{'input_predicate':" + input + "," + rest + "}]}";
  }

  @Test
  void blocksMarkersAndEntitiesTurnTogether() {
    pack.room(
            "room",
            """
            C: {block: 'chest[facing=north]', nbt: '{Lock: 7b}'}, Z: {entity: zombie, facing: south},
             M: {marker: 'gate crypt facing=north', block: iron_bars}\
            """,
            "C_/.M/Z.")
        .pool("start", "empty", single("room"));
    JigsawPlanner planner = pack.planner();
    Set<TemplateRotation> seen = new HashSet<>();
    for (long seed = 0; seed < 20; seed++) {
      JigsawLayout layout =
          TestJigsawPack.layout(planner.planAt(TestJigsawPack.structure(0), seed, ORIGIN));
      JigsawPiece piece = layout.pieces().getFirst();
      String north = piece.rotation().rotate(BlockDirection.NORTH).id();
      seen.add(piece.rotation());

      assertThat(paint(layout))
          .hasSize(5)
          .containsEntry(
              in(piece, 0, 0, 0),
              new TemplateBlock(
                  BlockState.of("chest").with("facing", north),
                  CompoundBinaryTag.empty().putByte("Lock", (byte) 7)));
      LayoutBlocks placement = layout.place();
      assertThat(placement.markers())
          .containsExactly(
              new LayoutMarker(
                  "gate", "crypt", Map.of("facing", north), in(piece, 1, 0, 1), piece));
      assertThat(placement.blockAt(in(piece, 1, 0, 1))).isEqualTo(BlockState.of("iron_bars"));
      assertThat(placement.entities())
          .extracting(TemplateEntity::block, e -> Math.floorMod((int) e.yaw(), 360))
          .containsExactly(tuple(in(piece, 0, 0, 2), piece.rotation().degrees()));
    }
    assertThat(seen).containsAll(TemplateRotation.ALL);
  }

  @Test
  void aSeedGivesTheSameBlocksAnywhereAndALookUpAgrees() {
    JigsawLayout here = floor("{'processor_type':'block_rot','integrity':0.5}");
    BlockPos shift = new BlockPos(-7777, 0, 333);
    LayoutBlocks there =
        TestJigsawPack.layout(
                pack.planner().planAt(TestJigsawPack.structure(0), 1, ORIGIN.plus(shift)))
            .place();
    Map<BlockPos, TemplateBlock> painted = paint(here);

    assertThat(painted).hasSizeBetween(400, 600);
    for (int cell = 0; cell < 1000; cell++) {
      BlockPos pos = in(here.pieces().getFirst(), cell % 40, 0, cell / 40);
      assertThat(there.blockAt(pos.plus(shift)).isAir()).isEqualTo(!painted.containsKey(pos));
    }
  }

  @Test
  void aCapCountsOverTheWholePieceAndNotEachChunk() {
    String gild = rule("{}", "'output_state':{'Name':'gold_block'}");

    assertThat(
            count(
                floor("{'processor_type':'capped','limit':7,'delegate':" + gild + "}"),
                "gold_block"))
        .isEqualTo(7);
  }

  @Test
  void aRuleMatchesByChanceAndCanAddLoot() {
    JigsawLayout layout =
        floor(
            rule(
                "{'predicate_type':'random_block_match','block':'stone','probability':0.1}",
                "'output_state':'barrel','block_entity_modifier':{'type':'append_loot','loot_table':'t:x'}"));

    assertThat(paint(layout).values())
        .filteredOn(block -> block.state().equals(BlockState.of("barrel")))
        .hasSizeBetween(60, 140)
        .allMatch(block -> block.data().getString("LootTable").equals("t:x"));
  }

  @Test
  void aRuleCanGoByTagAndByDistance() {
    pack.json("tags/block/rock", "{'values':['#t:rock','#base_stone_overworld']}");
    JigsawLayout layout =
        floor(
            rule(
                "{'predicate_type':'tag_match','tag':'t:rock'}",
                """
                'output_state':'dirt','position_predicate':
                {'predicate_type':'linear_pos','min_dist':1,'max_dist':2,'min_chance':1}\
                """));

    assertThat(count(layout, "dirt")).isEqualTo(3);
  }

  @Test
  void ageingTouchesAboutHalfOfTheStone() {
    JigsawLayout layout = floor("{'processor_type':'block_age','mossiness':1}");

    assertThat(count(layout, "stone")).isBetween(400L, 600L);
    assertThat(count(layout, "mossy_stone_bricks")).isBetween(150L, 350L);
  }

  @Test
  void gravityLaysAPieceOnTheSurface() {
    assertThat(paint(floor("{'processor_type':'gravity','offset':2}")).keySet())
        .extracting(BlockPos::y)
        .containsOnly(ORIGIN.y() + 2);
  }

  @Test
  void aModsProcessorAndBlockAreWarnedOfAndTheRestIsPlaced() {
    pack.room("other", "x: 'mod:crystal'", "x");

    assertThat(count(floor("{'processor_type':'mod:dry'}"), "stone")).isEqualTo(1000);
    assertThat(pack.load().warnings().toString()).contains("mod:dry", "mod:crystal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          single        | 'processors':[]                                                       | air   | dirt  | true
          legacy_single | 'processors':'minecraft:empty'                                        | stone | dirt  | true
          single        | 'override_liquid_settings':'ignore_waterlogging'                      | air   | dirt  | false
          single        | 'processors':[{'processor_type':'block_ignore','blocks':[{'Name':'dirt'}]}] | air | chest | true
          single        | 'processors':[{'processor_type':'protected_blocks','value':'#features_cannot_replace'}] | air | chest | true
          """)
  void aLaterTemplateIsLaidOverAnEarlierOne(
      String type, String fields, String underAir, String underDirt, String waterlogged) {
    String over = "{'element_type':'" + type + "_pool_element','location':'t:over'," + fields + "}";
    JigsawLayout layout =
        pack.room("under", "x: stone, c: chest, w: water", "xcwx")
            .room("over", "d: dirt, s: 'oak_slab[waterlogged=false]'", ".ds_")
            .pool(
                "start",
                "empty",
                "{'element_type':'list_pool_element','elements':["
                    + single("under")
                    + ","
                    + over
                    + "]}")
            .plan(0, 1);
    List<BlockPos> row =
        IntStream.range(0, 4).mapToObj(x -> in(layout.pieces().getFirst(), x, 0, 0)).toList();
    List<BlockState> expected =
        Stream.of(underAir, underDirt, "oak_slab[waterlogged=" + waterlogged + "]", "stone")
            .map(BlockState::parse)
            .toList();

    assertThat(row.stream().map(paint(layout)::get).map(TemplateBlock::state)).isEqualTo(expected);
    assertThat(row.stream().map(layout.place()::blockAt)).isEqualTo(expected);
  }
}
