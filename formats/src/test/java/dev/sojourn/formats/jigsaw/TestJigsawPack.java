package dev.sojourn.formats.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.datapack.TestDatapackBuilder;
import dev.sojourn.formats.document.ValueWithWarnings;
import dev.sojourn.formats.jigsaw.pool.JigsawStructure;
import dev.sojourn.formats.jigsaw.template.TemplateBlock;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rooms and pools in the namespace {@code t}. JSON is written with single quotes. */
final class TestJigsawPack {
  static final BlockPos ORIGIN = new BlockPos(1000, 65, -2003);

  private final TestDatapackBuilder files = new TestDatapackBuilder();
  private final Path folder;

  TestJigsawPack(Path folder) {
    this.folder = folder;
  }

  /** Each layer's rows are divided by slashes. */
  TestJigsawPack room(String name, String legend, String... layers) {
    String drawn =
        Stream.of(layers)
            .map(l -> '"' + l.replace("/", "\\n") + '"')
            .collect(Collectors.joining(","));
    return file(
        "structure/" + name + ".room.yml", "legend: {" + legend + "}\nlayers: [" + drawn + "]");
  }

  TestJigsawPack pool(String name, String fallback, String... elements) {
    String entries =
        Stream.of(elements)
            .map(e -> "{'weight':2,'element':" + e + "}")
            .collect(Collectors.joining(","));
    return json(
        "worldgen/template_pool/" + name,
        "{'fallback':'" + fallback + "','elements':[" + entries + "]}");
  }

  static String single(String room) {
    return single(room, "[]");
  }

  static String single(String room, String processors) {
    return "{'element_type':'single_pool_element','location':'t:"
        + room
        + "','processors':"
        + processors
        + "}";
  }

  TestJigsawPack json(String path, String text) {
    return file(path + ".json", text.replace('\'', '"'));
  }

  TestJigsawPack file(String path, String text) {
    files.file("data/t/" + path, text);
    return this;
  }

  ValueWithWarnings<JigsawContent> load() {
    return JigsawContent.load(DatapackStack.of(Datapack.open(files.folder(folder))));
  }

  JigsawPlanner planner() {
    return new JigsawPlanner(load().value(), PlanningLimits.DUNGEON);
  }

  /** From the pool {@code t:start}. */
  static JigsawStructure structure(int depth) {
    return JigsawStructure.of("t:start", Optional.empty(), depth, 64);
  }

  JigsawLayout plan(int depth, long seed) {
    return layout(planner().planAt(structure(depth), seed, ORIGIN));
  }

  static JigsawLayout layout(PlanningResult plan) {
    return ((PlanningResult.Planned) plan).layout();
  }

  static BlockPos in(JigsawPiece piece, int x, int y, int z) {
    return piece.origin().plus(piece.rotation().rotate(new BlockPos(x, y, z)));
  }

  static Map<BlockPos, TemplateBlock> paint(JigsawLayout layout) {
    LayoutBlocks placement = layout.place();
    Map<BlockPos, TemplateBlock> blocks = new HashMap<>();
    for (ChunkPos chunk : layout.chunks()) {
      placement.paint(
          chunk,
          (x, y, z, state, data) -> {
            assertThat(ChunkPos.containing(x, z)).isEqualTo(chunk);
            blocks.put(new BlockPos(x, y, z), new TemplateBlock(state, data));
          });
    }
    return blocks;
  }
}
