package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.Planner;
import dev.sojourn.formats.jigsaw.pool.Structure;

/**
 * How a dungeon is laid out.
 *
 * @param planner over the rooms that the definition was checked against, whatever is loaded later
 * @param entryOffset from the origin to where players arrive, if the layout has no entry marker
 */
public record LayoutSpec(Planner planner, Structure structure, Grid grid, BlockPos entryOffset) {}
