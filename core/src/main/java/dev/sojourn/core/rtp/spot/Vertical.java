package dev.sojourn.core.rtp.spot;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/** The height at which a region looks for spots. Each method is as in {@code SpotFinder}. */
public interface Vertical {
  /** As in the config. */
  String name();

  Footing find(SafetyRule rule, ChunkView chunk, int start, Predicate<Footing.Safe> filter);

  Footing judge(SafetyRule rule, ChunkView chunk, BlockPos feet);
}
