package dev.sojourn.formats.jigsaw.processor;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;

/**
 * Where a block is about to be placed.
 *
 * @param pos what the block's random numbers are seeded from
 * @param fromOrigin how far it is from its piece's origin
 * @param existing what earlier pieces left there; air if none did
 */
public record ProcessorContext(BlockPos pos, BlockPos fromOrigin, BlockState existing) {}
