package dev.sojourn.rtp.spot;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Locale;
import java.util.function.Predicate;

/** Searches one of the built-in vertical zones: the surface, under a roof, or in a cave. */
public record ZoneVerticalSearch(VerticalZone zone) implements VerticalSearch {
  @Override
  public String name() {
    return zone.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public SafetyResult find(
      SpotSafetyRule rule, ChunkView chunk, int start, Predicate<SafetyResult.Safe> filter) {
    return new SafeSpotFinder(rule, zone).inChunk(chunk, start, filter);
  }

  @Override
  public SafetyResult judge(SpotSafetyRule rule, ChunkView chunk, BlockPos feet) {
    return new SafeSpotFinder(rule, zone).judge(chunk, feet);
  }
}
