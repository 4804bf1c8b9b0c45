package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.formats.jigsaw.PlanLimits;
import dev.sojourn.formats.jigsaw.Planner;
import dev.sojourn.formats.jigsaw.pool.Reach;
import dev.sojourn.formats.jigsaw.pool.Structure;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a definition's {@code structure}. */
final class LayoutReader {
  private static final int MIN_SPACING = 320;

  /** Keeps the last of a row's 2,048 slots inside the world. */
  private static final int MAX_SPACING = 14_000;

  /** Between the farthest pieces of neighbouring runs, in blocks. */
  private static final int MARGIN = 64;

  private LayoutReader() {}

  static LayoutSpec read(Node node, JigsawContent content) {
    Known.builtIn(node.get("dimension"), Set.of(Scenery.VOID_WORLD));
    Structure structure = structure(node, content);
    int closest = Math.max(MIN_SPACING, 2 * structure.reach().horizontal() + MARGIN);
    Environment world = Environment.OVERWORLD;
    Grid grid =
        new Grid(
            node.get("spacing").clampedInteger(closest, MAX_SPACING).or(1152),
            node.get("base_y")
                .clampedInteger(world.minY() + 1, world.minY() + world.height() - 1)
                .or(96));
    return new LayoutSpec(
        new Planner(content, PlanLimits.DUNGEON),
        structure,
        grid,
        node.get("entry_offset").blockPos().optional(),
        required(node.get("required_pieces"), Rooms.reachableFrom(structure, content)));
  }

  private static List<String> required(Node list, Rooms rooms) {
    return list.list(piece -> rooms.template(piece).required()).or(List.of());
  }

  /** Fields written in this node override those of the structure named by {@code from}. */
  private static Structure structure(Node node, JigsawContent content) {
    Optional<Structure> from = node.get("from").oneOf(content.structures()).optional();
    Field<String> pool = node.get("start_pool").oneOf(content.pools().keySet());
    if (!node.get("from").isPresent() && !node.get("start_pool").isPresent()) {
      node.get("start_pool")
          .error(
              "This is missing. Name the template pool of the first room here, or a worldgen"
                  + " structure in \"from\".");
    }
    Structure base = from.orElseGet(() -> Structure.of("missing", Optional.empty(), 0, 512));
    return base.with(
        pool.or(base.startPool()),
        node.get("start_jigsaw").id().optional().or(base::startJigsaw),
        node.get("jigsaw_depth").clampedInteger(0, 64).or(base.depth()),
        node.get("max_distance").clampedInteger(16, 512).map(Reach::of).or(base.reach()));
  }
}
