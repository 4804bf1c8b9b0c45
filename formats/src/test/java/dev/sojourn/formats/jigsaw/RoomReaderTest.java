package dev.sojourn.formats.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.jigsaw.template.BlockDirection;
import dev.sojourn.formats.jigsaw.template.JigsawConnector;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateMarker;
import dev.sojourn.formats.jigsaw.template.TemplateRotation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomReaderTest {
  private TestJigsawPack pack;

  @BeforeEach
  void emptyPack(@TempDir Path dir) {
    pack = new TestJigsawPack(dir);
  }

  @Test
  void theRoomInTheManualLoadsAsItIsDrawn() throws IOException {
    String manual =
        Files.readString(
            Path.of(System.getProperty("sojourn.root", ".."), "docs/authors/text-rooms.md"));
    pack.file("structure/cell.room.yml", manual.split("```yaml", -1)[1].split("```", -1)[0]);
    StructureTemplate cell = pack.load().value().templates().get("t:cell");
    Set<String> roof = new HashSet<>();
    cell.forEachBlock(
        0,
        cell.box(),
        (pos, block) -> {
          if (pos.y() > 2) {
            roof.add(NamespacedIds.withoutDefaultNamespace(block.state().id()));
          }
        });

    assertThat(cell.size()).isEqualTo(new BlockPos(5, 5, 4));
    assertThat(roof).containsOnly("stone_bricks", "mossy_stone_bricks", "cracked_stone_bricks");
    assertThat(cell.connectors(TemplateRotation.NONE))
        .extracting(JigsawConnector::pos, JigsawConnector::front, JigsawConnector::target)
        .containsExactly(tuple(new BlockPos(2, 1, 0), BlockDirection.NORTH, "mine:door"));
    assertThat(cell.markers())
        .extracting(TemplateMarker::pos)
        .containsExactly(new BlockPos(2, 1, 2));
    assertThat(cell.blockAt(0, new BlockPos(3, 1, 1)).orElseThrow().data().getString("LootTable"))
        .isEqualTo("mine:cell");
  }

  @Test
  void aRoomsOwnLegendWinsOverASharedOneAndLetterCaseCounts() {
    pack.file("structure/shared.legend.yml", "legend: {a: stone, A: dirt, é: sand}")
        .file("structure/r.room.yml", "include: [t:shared]\nlegend: {é: Oak Log}\nlayers: [aAé]");
    StructureTemplate room = pack.load().value().templates().get("t:r");

    assertThat(
            IntStream.range(0, 3)
                .mapToObj(x -> room.blockAt(0, new BlockPos(x, 0, 0)).orElseThrow()))
        .extracting(block -> NamespacedIds.withoutDefaultNamespace(block.state().id()))
        .containsExactly("stone", "dirt", "oak_log");
  }

  @Test
  void everyMistakeComesWithItsFileAndLine() {
    pack.file("structure/broken.nbt", "not gzip")
        .file(
            "structure/r.room.yml",
            """
            legend:
              x: "stone[facing"
              D: {connector: door, pol: halls}
              xy: dirt
              m: {mix: {stone: 0}}
              c: {block: chest, nbt: "{Items:"}
            layers:
              - |
                Dxx
                x?x
                xx
              - repeat: 2
                rows: |
                  xmc
                  x!x
            """);

    assertThatThrownBy(pack::load)
        .isInstanceOfSatisfying(
            InputException.class,
            e ->
                assertThat(e.problems())
                    .extracting(ConfigProblem::line)
                    .containsOnly(0, 2, 3, 4, 5, 6, 9, 10, 11, 13, 15))
        .hasMessageContainingAll(
            "broken.nbt: error: This template cannot be read",
            "r.room.yml:10: error: layers[0]: \"?\" is not in the legend.",
            "Did you mean \"pool\"?",
            "needs a facing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "layers: []", "layers: [{repeat: 1024, rows: .}, .]"})
  void aRoomOfNoSizeOrTooGreatAOneIsRefused(String text) {
    assertThatThrownBy(pack.file("structure/r.room.yml", text)::load)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("A side is from 1 to 1024");
  }
}
