package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.JigsawPlanner;
import dev.sojourn.formats.jigsaw.PlanningLimits;
import dev.sojourn.formats.jigsaw.pool.JigsawStructure;
import dev.sojourn.formats.jigsaw.pool.MaxLayoutExtent;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a definition's {@code structure}. */
final class LayoutConfigReader {
  private static final int MIN_SPACING = 320;

  /** Keeps the last of a row's 2,048 slots inside the world. */
  private static final int MAX_SPACING = 14_000;

  /** Between the farthest pieces of neighbouring runs, in blocks. */
  private static final int MARGIN = 64;

  private LayoutConfigReader() {}

  static DungeonLayoutConfig read(ConfigNode node, JigsawContent content) {
    DungeonReadContext.builtIn(node.get("dimension"), Set.of("sojourn:dungeon_instance"));
    JigsawStructure structure = structure(node, content);
    int closest = Math.max(MIN_SPACING, 2 * structure.maxLayoutExtent().horizontal() + MARGIN);
    WorldEnvironment world = WorldEnvironment.OVERWORLD;
    SlotGrid grid =
        new SlotGrid(
            node.get("spacing").clampedInteger(closest, MAX_SPACING).or(1152),
            node.get("base_y")
                .clampedInteger(world.minY() + 1, world.minY() + world.height() - 1)
                .or(96));
    return new DungeonLayoutConfig(
        new JigsawPlanner(content, PlanningLimits.DUNGEON),
        structure,
        grid,
        node.get("entry_offset").blockPos().optional(),
        required(
            node.get("required_pieces"), ReachableTemplates.reachableFrom(structure, content)));
  }

  private static List<String> required(ConfigNode list, ReachableTemplates reachableTemplates) {
    return list.list(piece -> reachableTemplates.template(piece).required()).or(List.of());
  }

  /** Fields written in this node override those of the structure named by {@code from}. */
  private static JigsawStructure structure(ConfigNode node, JigsawContent content) {
    Optional<JigsawStructure> from = node.get("from").oneOf(content.structures()).optional();
    ConfigValue<String> pool = node.get("start_pool").oneOf(content.pools().keySet());
    if (!node.get("from").isPresent() && !node.get("start_pool").isPresent()) {
      node.get("start_pool")
          .error(
              "This is missing. Name the template pool of the first room here, or a worldgen"
                  + " structure in \"from\".");
    }
    JigsawStructure base =
        from.orElseGet(() -> JigsawStructure.of("missing", Optional.empty(), 0, 512));
    return base.with(
        pool.or(base.startPool()),
        node.get("start_jigsaw").id().optional().or(base::startJigsaw),
        node.get("jigsaw_depth").clampedInteger(0, 64).or(base.depth()),
        node.get("max_distance")
            .clampedInteger(16, 512)
            .map(MaxLayoutExtent::of)
            .or(base.maxLayoutExtent()));
  }
}
