package dev.sojourn.rtp.spot;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/**
 * How a region chooses the height of a spot. Each method is as in {@link
 * dev.sojourn.common.safety.SafeSpotFinder}.
 */
public interface VerticalSearch {
  /** Its name in the config. */
  String name();

  SafetyResult find(
      SpotSafetyRule rule, ChunkView chunk, int start, Predicate<SafetyResult.Safe> filter);

  SafetyResult judge(SpotSafetyRule rule, ChunkView chunk, BlockPos feet);
}
