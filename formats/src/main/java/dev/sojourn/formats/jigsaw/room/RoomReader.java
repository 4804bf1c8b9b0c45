package dev.sojourn.formats.jigsaw.room;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.template.Lexicon;
import dev.sojourn.formats.jigsaw.template.Template;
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

  private final Legend legendReader;
  private final Set<String> legendIds;
  private final Map<String, Map<Integer, Symbol>> legends;

  /** Takes the legend files that rooms may share, by id. */
  public RoomReader(Map<String, PackFile> legendFiles, Lexicon lexicon, Findings findings) {
    legendReader = new Legend(lexicon);
    legendIds = legendFiles.keySet();
    legends = findings.readAll(legendFiles, (id, root) -> legendReader.read(root.get("legend")));
  }

  /** Empty if the room has a mistake, which is then reported at its node. */
  public Optional<Template> read(Node root) {
    List<String> included =
        root.get("include").list(item -> item.oneOf(legendIds).or("")).or(List.of());
    Map<Integer, Symbol> legend = new HashMap<>(Legend.BUILT_IN);
    included.forEach(id -> legend.putAll(legends.getOrDefault(id, Map.of())));
    legend.putAll(legendReader.read(root.get("legend")));
    List<Layer> layers = root.get("layers").list(Layer::read).or(List.of());
    if (!legends.keySet().containsAll(included)) {
      return Optional.empty();
    }
    BlockPos size =
        new BlockPos(
            layers.stream().mapToInt(Layer::width).max().orElse(0),
            layers.stream().mapToInt(Layer::repeat).sum(),
            layers.stream().mapToInt(layer -> layer.rows().size()).max().orElse(0));
    if (!Template.canHaveSize(size) || (long) size.x() * size.y() * size.z() > MAX_BLOCKS) {
      root.get("layers")
          .error(
              "The room's size is %s. A side is from 1 to %s blocks, and the whole at most %s."
                  .formatted(size, Template.MAX_SIDE, MAX_BLOCKS));
      return Optional.empty();
    }
    TemplateBuilder room = new TemplateBuilder(size);
    int y = 0;
    for (Layer layer : layers) {
      layer.checkShape(size);
      for (int copy = 0; copy < layer.repeat(); copy++) {
        layer.draw(room, size, y++, legend);
      }
    }
    return Optional.of(room.build());
  }
}
