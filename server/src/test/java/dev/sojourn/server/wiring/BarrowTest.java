package dev.sojourn.server.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.DungeonContent;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.layout.Draft;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.Piece;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.runtime.addon.AddOns;
import dev.sojourn.runtime.wiring.Content;
import dev.sojourn.runtime.wiring.Systems;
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

class BarrowTest {
  private static final int SEEDS = 100;
  private static final SafetyRule RULE = SafetyRule.standard();
  private static final Datapacks PACKS =
      Datapacks.of(Datapack.bundled(BarrowTest.class.getClassLoader()));
  private static final List<Problem> WARNINGS = new ArrayList<>();
  private static final DungeonContent CONTENT =
      Systems.with(AddOns.none())
          .dungeons()
          .read(
              Document.of("sojourn.yml", "").root(), new Content(PACKS, List.of(), WARNINGS::add));
  private static final Map<String, Template> ROOMS = JigsawContent.load(PACKS).value().templates();
  private static final List<Blueprint> LAYOUTS =
      LongStream.range(0, SEEDS).mapToObj(BarrowTest::draw).toList();

  @Test
  void itLoadsWithNoWarningAndUsesOnlyBlocksThatTheGameHas() {
    assertThat(WARNINGS).isEmpty();
    assertThat(ROOMS.values())
        .flatMap(room -> room.palettes().getFirst())
        .allMatch(state -> Block.fromState(state.toString()) != null);
  }

  @Test
  void itsLayoutsVaryAndUseEveryRoom() {
    assertThat(LAYOUTS.stream().map(Blueprint::fingerprint).distinct())
        .hasSizeGreaterThan(SEEDS / 2);
    assertThat(LAYOUTS.stream().flatMap(l -> l.layout().pieces().stream()).map(Piece::template))
        .containsAll(
            ROOMS.keySet().stream().filter(id -> id.startsWith("sojourn:barrow/")).toList());
  }

  @Test
  void theGateStandsBetweenTheHallAndAllBeyondItOnOneLevel() {
    for (Blueprint layout : LAYOUTS) {
      assertThat(scriptsWithinReach(layout, Set.of())).containsExactly("hall");
      Set<BlockPos> gate = Set.copyOf(layout.gates().getFirst().cells());
      assertThat(scriptsWithinReach(layout, gate)).hasSize(4).contains("hall", "tomb");
    }
  }

  @Test
  void theArrivalIsOutOfEveryTriggersRange() {
    for (Blueprint layout : LAYOUTS) {
      assertThat(layout.tripwires())
          .allMatch(
              wire -> wire.pos().distanceTo(layout.arrival().feet()) > wire.options().radius() + 5);
    }
  }

  private static Blueprint draw(long seed) {
    Definition barrow = new Definitions(CONTENT.dungeons()).find("sojourn:barrow").orElseThrow();
    Draft draft = new Architect(RULE).draft(barrow, seed, new BlockPos(640, 96, 0));
    return ((Draft.Drawn) draft).blueprint();
  }

  /** Walks from the arrival with no step up or down, and fails at any way into the void. */
  private static List<String> scriptsWithinReach(Blueprint layout, Set<BlockPos> opened) {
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
    return layout.tripwires().stream()
        .filter(wire -> reached.contains(wire.pos()))
        .map(wire -> wire.options().script())
        .toList();
  }
}
