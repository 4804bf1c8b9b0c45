package dev.sojourn.formats.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.PackBuilder;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Block;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rooms and pools in the namespace {@code t}. JSON is written with single quotes. */
final class SmallPack {
  static final BlockPos ORIGIN = new BlockPos(1000, 65, -2003);

  private final PackBuilder files = new PackBuilder();
  private final Path folder;

  SmallPack(Path folder) {
    this.folder = folder;
  }

  /** Each layer's rows are divided by slashes. */
  SmallPack room(String name, String legend, String... layers) {
    String drawn =
        Stream.of(layers)
            .map(l -> '"' + l.replace("/", "\\n") + '"')
            .collect(Collectors.joining(","));
    return file(
        "structure/" + name + ".room.yml", "legend: {" + legend + "}\nlayers: [" + drawn + "]");
  }

  SmallPack pool(String name, String fallback, String... elements) {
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

  SmallPack json(String path, String text) {
    return file(path + ".json", text.replace('\'', '"'));
  }

  SmallPack file(String path, String text) {
    files.file("data/t/" + path, text);
    return this;
  }

  Parsed<JigsawContent> load() {
    return JigsawContent.load(Datapacks.of(Datapack.open(files.folder(folder))));
  }

  Planner planner() {
    return new Planner(load().value(), PlanLimits.DUNGEON);
  }

  /** From the pool {@code t:start}. */
  static Structure structure(int depth) {
    return Structure.of("t:start", Optional.empty(), depth, 64);
  }

  Layout plan(int depth, long seed) {
    return layout(planner().planAt(structure(depth), seed, ORIGIN));
  }

  static Layout layout(Plan plan) {
    return ((Plan.Planned) plan).layout();
  }

  static BlockPos in(Piece piece, int x, int y, int z) {
    return piece.origin().plus(piece.rotation().turn(new BlockPos(x, y, z)));
  }

  static Map<BlockPos, Block> paint(Layout layout) {
    Placement placement = layout.place();
    Map<BlockPos, Block> blocks = new HashMap<>();
    for (ChunkPos chunk : layout.chunks()) {
      placement.paint(
          chunk,
          (x, y, z, state, data) -> {
            assertThat(ChunkPos.containing(x, z)).isEqualTo(chunk);
            blocks.put(new BlockPos(x, y, z), new Block(state, data));
          });
    }
    return blocks;
  }
}
