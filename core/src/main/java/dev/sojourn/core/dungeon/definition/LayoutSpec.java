package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.Planner;
import dev.sojourn.formats.jigsaw.pool.Structure;
import java.util.List;
import java.util.Optional;

/**
 * How a dungeon is laid out.
 *
 * @param planner over the rooms that the definition was checked against, whatever is loaded later
 * @param entryOffset from the origin to where players arrive, if the layout has no entry marker
 * @param requiredPieces the templates that a layout must hold, each as often as it is listed
 */
public record LayoutSpec(
    Planner planner,
    Structure structure,
    Grid grid,
    Optional<BlockPos> entryOffset,
    List<String> requiredPieces) {
  public LayoutSpec {
    requiredPieces = List.copyOf(requiredPieces);
  }
}
