package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;

/**
 * A data-mode structure block in a template.
 *
 * @param finalState what stands here once the piece is placed; {@link TemplateBlock#VOID} for a
 *     structure block that the game saved
 */
public record TemplateMarker(BlockPos pos, MarkerText text, BlockState finalState) {}
