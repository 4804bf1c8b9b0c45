package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.DatapackFile;
import dev.sojourn.formats.datapack.ProblemCollector;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.jigsaw.template.BlockAndEntityRegistry;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads {@code .room.yml} files: a legend, then layers of text from the floor up. */
public final class RoomReader {
  public static final String SUFFIX = ".room.yml";
  public static final String LEGEND_SUFFIX = ".legend.yml";

  /** About what a {@code .nbt} template of the largest size holds. */
  private static final int MAX_BLOCKS = 1 << 21;

  private final RoomLegendReader legendReader;
  private final Set<String> legendIds;
  private final Map<String, Map<Integer, RoomSymbol>> legends;

  /** Takes the legend files that rooms may share, by id. */
  public RoomReader(
      Map<String, DatapackFile> legendFiles,
      BlockAndEntityRegistry registry,
      ProblemCollector problems) {
    legendReader = new RoomLegendReader(registry);
    legendIds = legendFiles.keySet();
    legends = problems.readAll(legendFiles, (id, root) -> legendReader.read(root.get("legend")));
  }

  /** Empty if the room has a mistake, which is then reported at its node. */
  public Optional<StructureTemplate> read(ConfigNode root) {
    List<String> included =
        root.get("include").list(item -> item.oneOf(legendIds).or("")).or(List.of());
    Map<Integer, RoomSymbol> legend = new HashMap<>(RoomLegendReader.BUILT_IN);
    included.forEach(id -> legend.putAll(legends.getOrDefault(id, Map.of())));
    legend.putAll(legendReader.read(root.get("legend")));
    List<RoomLayer> layers = root.get("layers").list(RoomLayer::read).or(List.of());
    if (!legends.keySet().containsAll(included)) {
      return Optional.empty();
    }
    BlockPos size =
        new BlockPos(
            layers.stream().mapToInt(RoomLayer::width).max().orElse(0),
            layers.stream().mapToInt(RoomLayer::repeat).sum(),
            layers.stream().mapToInt(layer -> layer.rows().size()).max().orElse(0));
    if (!StructureTemplate.canHaveSize(size)
        || (long) size.x() * size.y() * size.z() > MAX_BLOCKS) {
      root.get("layers")
          .error(
              "The room's size is %s. A side is from 1 to %s blocks, and the whole at most %s."
                  .formatted(size, StructureTemplate.MAX_SIDE, MAX_BLOCKS));
      return Optional.empty();
    }
    TemplateBuilder room = new TemplateBuilder(size);
    int y = 0;
    for (RoomLayer layer : layers) {
      layer.checkShape(size);
      for (int copy = 0; copy < layer.repeat(); copy++) {
        layer.draw(room, size, y++, legend);
      }
    }
    return Optional.of(room.build());
  }
}
