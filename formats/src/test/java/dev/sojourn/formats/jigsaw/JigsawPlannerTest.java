package dev.sojourn.formats.jigsaw;

import static dev.sojourn.formats.jigsaw.TestJigsawPack.ORIGIN;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.layout;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.single;
import static dev.sojourn.formats.jigsaw.TestJigsawPack.structure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.pool.HeightProvider;
import dev.sojourn.formats.jigsaw.pool.JigsawStructure;
import dev.sojourn.formats.jigsaw.random.VanillaRandom;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JigsawPlannerTest {
  private static final String DOOR = "x: stone, D: {connector: door, pool: 't:halls'}";
  private static final String EMPTY = "{'element_type':'empty_pool_element'}";

  private TestJigsawPack pack;

  @BeforeEach
  void corridors(@TempDir Path dir) {
    pack =
        new TestJigsawPack(dir)
            .room("start", DOOR, "xDx/xxx/xxx")
            .room("hall", DOOR, "xDx/x.x/xDx")
            .room("cross", DOOR, "xxDxx/xxxxx/DxxxD/xxxxx/xxDxx")
            .room("cap", "x: stone, D: {connector: door, facing: north}", "xDx")
            .pool("start", "empty", single("start"))
            .pool("halls", "t:caps", single("hall"))
            .pool("caps", "empty", single("cap"));
  }

  @Test
  void growsToItsDepthAndThenTakesFromTheFallback() {
    assertThat(pack.plan(2, 1).pieces())
        .extracting(JigsawPiece::template, JigsawPiece::depth, JigsawPiece::parent)
        .containsExactly(
            tuple("t:start", 0, -1),
            tuple("t:hall", 1, 0),
            tuple("t:hall", 2, 1),
            tuple("t:cap", 3, 2));
  }

  @Test
  void anEmptyElementEndsTheSearchBeforeTheFallback() {
    assertThat(pack.pool("halls", "t:caps", EMPTY).plan(2, 1).pieces()).hasSize(1);
  }

  @Test
  void aMissingTemplateIsPassedOverWithAWarning() {
    pack.pool("halls", "t:caps", single("hal"));

    assertThat(pack.plan(2, 1).pieces())
        .extracting(JigsawPiece::template)
        .containsExactly("t:start", "t:cap");
    assertThat(pack.load().warnings().toString()).contains("halls.json:1", "t:hal,", "\"t:hall\"?");
  }

  @Test
  void piecesNeverOverlapOrPassTheDistance() {
    JigsawPlanner planner = pack.pool("halls", "t:caps", single("hall"), single("cross")).planner();
    for (long seed = 0; seed < 5; seed++) {
      JigsawLayout layout =
          layout(
              planner.planAt(
                  JigsawStructure.of("t:start", Optional.empty(), 30, 20), seed, ORIGIN));
      List<JigsawPiece> pieces = layout.pieces();

      assertThat(pieces).hasSizeGreaterThan(10);
      assertThat(pieces.getFirst().box().grown(20).contains(layout.bounds())).isTrue();
      assertThat(pieces)
          .allMatch(a -> pieces.stream().filter(b -> b.box().intersects(a.box())).count() == 1);
    }
  }

  @Test
  void theStartJigsawLiesJustBelowTheOriginAtEveryRotation() {
    JigsawPlanner planner = pack.planner();
    JigsawStructure anchored = JigsawStructure.of("t:start", Optional.of("door"), 0, 64);
    List<JigsawPiece> starts =
        IntStream.range(0, 20)
            .mapToObj(seed -> layout(planner.planAt(anchored, seed, ORIGIN)).pieces().getFirst())
            .toList();

    assertThat(starts).allMatch(start -> TestJigsawPack.in(start, 1, 0, 0).equals(ORIGIN.below()));
    assertThat(starts).extracting(JigsawPiece::rotation).containsAll(TemplateRotation.ALL);
  }

  @Test
  void saysWhyThereIsNoStart() {
    JigsawPlanner planner = pack.pool("void", "empty", EMPTY).planner();

    assertThat(planner.planAt(JigsawStructure.of("t:gone", Optional.empty(), 1, 64), 1, ORIGIN))
        .isEqualTo(new PlanningResult.Refused("the start pool t:gone is missing or empty"));
    assertThat(planner.planAt(JigsawStructure.of("t:void", Optional.empty(), 1, 64), 1, ORIGIN))
        .isInstanceOfSatisfying(
            PlanningResult.Refused.class,
            refused -> assertThat(refused.reason()).startsWith("the start "));
    assertThat(planner.planAt(JigsawStructure.of("t:start", Optional.of("t:x"), 1, 64), 1, ORIGIN))
        .isEqualTo(new PlanningResult.Refused("the start piece t:start has no jigsaw named t:x"));
  }

  @Test
  void stopsAtItsLimits() {
    JigsawContent content = pack.load().value();

    assertThat(
            new JigsawPlanner(content, new PlanningLimits(4, 1000)).planAt(structure(2), 1, ORIGIN))
        .isInstanceOf(PlanningResult.Planned.class);
    assertThat(
            new JigsawPlanner(content, new PlanningLimits(3, 1000)).planAt(structure(2), 1, ORIGIN))
        .isEqualTo(
            new PlanningResult.Refused(
                "the layout has more than 3 pieces; lower its depth or its distance"));
    assertThat(
            new JigsawPlanner(content, new PlanningLimits(4, 10)).planAt(structure(2), 1, ORIGIN))
        .isEqualTo(
            new PlanningResult.Refused(
                "planning took more than 10 steps; lower the depth or the pools' weights"));
  }

  @Test
  void anAliasIsChosenOnceForALayoutOfAModsStructure() {
    pack.room("long", DOOR, "xDx/x.x/x.x/xDx")
        .pool("long", "empty", single("long"))
        .pool("short", "empty", single("hall"))
        .json(
            "worldgen/structure/maze",
            """
            {'type':'mod:maze', 'start_pool':'t:start', 'size':5, 'max_distance_from_center':80,
             'start_height':{'above_bottom':10}, 'pool_aliases':[{'type':'random','alias':'t:halls',
             'targets':[{'data':'t:long','weight':1},{'data':'t:short','weight':1}]}]}\
            """);
    JigsawStructure maze = pack.load().value().structure("maze");
    JigsawPlanner planner = pack.planner();

    assertThat(
            IntStream.range(0, 20)
                .mapToObj(x -> layout(planner.plan(maze, 5, new ChunkPos(x, 3))).pieces())
                .map(all ->
                    all.stream()
                        .skip(1)
                        .map(p -> p.template() + p.box().minY())
                        .distinct()
                        .toList()))
        .containsOnly(List.of("t:long-55"), List.of("t:hall-55"));
  }

  @Test
  void theExpansionHackMakesRoomForATallChildInsideALowPiece() {
    pack.room(
            "hall",
            DOOR + ", U: {connector: base, facing: up, pool: 't:towers'}",
            "xDx/xUx/xxx",
            ".../.../...")
        .room("tower", "x: stone, B: {connector: base, facing: down}", "B", "x", "x", "x")
        .pool("towers", "empty", single("tower"))
        .json(
            "worldgen/structure/s", "{'start_pool':'t:start','size':3,'use_expansion_hack':true}");
    JigsawLayout hacked =
        layout(pack.planner().planAt(pack.load().value().structure("t:s"), 1, ORIGIN));

    assertThat(pack.plan(3, 1).pieces())
        .extracting(JigsawPiece::template)
        .doesNotContain("t:tower");
    assertThat(hacked.pieces()).extracting(JigsawPiece::template).contains("t:tower");
    assertThat(hacked.pieces().get(1).box().maxY()).isEqualTo(ORIGIN.y() - 1 + 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'below_top':9}                                       | 310 | 310
          {'type':'constant','value':{'absolute':4}}            | 4   | 4
          {'type':'uniform',RANGE}                              | 0   | 3
          {'type':'trapezoid',RANGE}                            | 0   | 3
          {'type':'biased_to_bottom',RANGE}                     | 0   | 2
          {'type':'very_biased_to_bottom',RANGE}                | 0   | 2
          {'type':'weighted_list','distribution':[{'data':{'absolute':1},'weight':1},{'data':{'absolute':8},'weight':3}]} | 1 | 8
          """)
  void aStartHeightCoversItsRange(String provider, int min, int max) {
    String height =
        provider.replace("RANGE", "'min_inclusive':{'absolute':0},'max_inclusive':{'absolute':3}");
    pack.json(
        "worldgen/structure/s", "{'start_pool':'t:start','size':1,'start_height':" + height + "}");
    HeightProvider read = pack.load().value().structure("t:s").heightProvider();
    VanillaRandom random = new VanillaRandom(1);

    assertThat(IntStream.generate(() -> read.sample(random)).limit(500).boxed())
        .contains(min, max)
        .allMatch(y -> y >= min && y <= max);
  }

  @Test
  void writesJsonAPieceALine() {
    JigsawLayout layout = layout(pack.planner().plan(structure(0), 0, new ChunkPos(0, 0)));

    assertThat(LayoutJsonWriter.write(layout))
        .isEqualTo(
            """
            {"pieces": [
            {"template": "t:start", "rotation": 180, "box": [-2, -1, -2, 0, -1, 0]},
            {"template": "t:cap", "rotation": 0, "box": [-2, -1, 1, 0, -1, 1]}
            ]}
            """);
  }
}
