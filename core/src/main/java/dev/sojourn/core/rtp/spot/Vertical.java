package dev.sojourn.core.rtp.spot;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/**
 * How a region chooses the height of a spot. Each method is as in
 * {@link dev.sojourn.core.ground.SpotFinder}.
 */
public interface Vertical {
  /** Its name in the config. */
  String name();

  Footing find(SafetyRule rule, ChunkView chunk, int start, Predicate<Footing.Safe> filter);

  Footing judge(SafetyRule rule, ChunkView chunk, BlockPos feet);
}
