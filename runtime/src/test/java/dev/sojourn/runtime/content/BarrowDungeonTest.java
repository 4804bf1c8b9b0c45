package dev.sojourn.runtime.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.DungeonContent;
import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.layout.DungeonLayoutGenerator;
import dev.sojourn.dungeons.layout.LayoutResult;
import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.wiring.ContentSources;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.JigsawPiece;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.minestom.registry.MinestomRegistries;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class BarrowDungeonTest {
  private static final int SEEDS = 100;
  private static final SpotSafetyRule RULE = SpotSafetyRule.standard();
  private static final DatapackStack PACKS =
      DatapackStack.of(Datapack.bundled(BarrowDungeonTest.class.getClassLoader()));
  private static final List<ConfigProblem> WARNINGS = new ArrayList<>();
  private static final DungeonContent CONTENT =
      GameSystems.with(AddOnRegistry.none(), new MinestomRegistries())
          .dungeons()
          .read(
              ConfigDocument.of("sojourn.yml", "").root(),
              new ContentSources(PACKS, List.of(), WARNINGS::add));
  private static final Map<String, StructureTemplate> ROOMS =
      JigsawContent.load(PACKS).value().templates();
  private static final List<DungeonLayout> LAYOUTS =
      LongStream.range(0, SEEDS).mapToObj(BarrowDungeonTest::draw).toList();

  @Test
  void itLoadsWithNoWarningAndUsesOnlyBlocksThatTheGameHas() {
    assertThat(WARNINGS).isEmpty();
    assertThat(ROOMS.values())
        .flatMap(room -> room.palettes().getFirst())
        .allMatch(state -> Block.fromState(state.toString()) != null);
  }

  @Test
  void itsLayoutsVaryAndUseEveryRoom() {
    assertThat(LAYOUTS.stream().map(DungeonLayout::fingerprint).distinct())
        .hasSizeGreaterThan(SEEDS / 2);
    assertThat(
            LAYOUTS.stream().flatMap(l -> l.layout().pieces().stream()).map(JigsawPiece::template))
        .containsAll(
            ROOMS.keySet().stream().filter(id -> id.startsWith("sojourn:barrow/")).toList());
  }

  @Test
  void theGateStandsBetweenTheHallAndAllBeyondItOnOneLevel() {
    for (DungeonLayout layout : LAYOUTS) {
      assertThat(scriptsWithinReach(layout, Set.of())).containsExactly("hall");
      Set<BlockPos> gate = Set.copyOf(layout.gates().getFirst().cells());
      assertThat(scriptsWithinReach(layout, gate)).hasSize(4).contains("hall", "tomb");
    }
  }

  @Test
  void theArrivalIsOutOfEveryTriggersRange() {
    for (DungeonLayout layout : LAYOUTS) {
      assertThat(layout.triggerMarkers())
          .allMatch(
              wire -> wire.pos().distanceTo(layout.arrival().feet()) > wire.options().radius() + 5);
    }
  }

  private static DungeonLayout draw(long seed) {
    DungeonDefinition barrow =
        new DungeonRegistry(CONTENT.dungeons()).find("sojourn:barrow").orElseThrow();
    LayoutResult layoutResult =
        DungeonLayoutGenerator.generate(barrow, seed, new BlockPos(640, 96, 0));
    return ((LayoutResult.Generated) layoutResult).layout();
  }

  /** Walks from the arrival with no step up or down, and fails at any way into the void. */
  private static List<String> scriptsWithinReach(DungeonLayout layout, Set<BlockPos> opened) {
    Predicate<BlockPos> open =
        pos -> opened.contains(pos) || RULE.isOpen(layout.blocks().blockAt(pos));
    Set<BlockPos> reached = new HashSet<>(Set.of(layout.arrival().feet()));
    Queue<BlockPos> edge = new ArrayDeque<>(reached);
    while (!edge.isEmpty()) {
      BlockPos feet = edge.remove();
      assertThat(RULE.isFloor(layout.blocks().blockAt(feet.below())))
          .as("a floor at %s", feet)
          .isTrue();
      Stream.of(feet.plus(1, 0, 0), feet.plus(-1, 0, 0), feet.plus(0, 0, 1), feet.plus(0, 0, -1))
          .filter(next -> !reached.contains(next) && open.test(next) && open.test(next.above()))
          .filter(reached::add)
          .forEach(edge::add);
    }
    return layout.triggerMarkers().stream()
        .filter(wire -> reached.contains(wire.pos()))
        .map(wire -> wire.options().script())
        .toList();
  }
}
