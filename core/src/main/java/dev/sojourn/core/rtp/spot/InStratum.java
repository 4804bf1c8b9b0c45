package dev.sojourn.core.rtp.spot;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Locale;
import java.util.function.Predicate;

/** Searches one of the built-in vertical zones: the surface, under a roof, or in a cave. */
public record InStratum(Stratum stratum) implements Vertical {
  @Override
  public String name() {
    return stratum.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Footing find(SafetyRule rule, ChunkView chunk, int start, Predicate<Footing.Safe> filter) {
    return new SpotFinder(rule, stratum).inChunk(chunk, start, filter);
  }

  @Override
  public Footing judge(SafetyRule rule, ChunkView chunk, BlockPos feet) {
    return new SpotFinder(rule, stratum).judge(chunk, feet);
  }
}
