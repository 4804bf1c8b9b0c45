package dev.sojourn.rtp.spot;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.UnsafeCause;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.platform.World;
import dev.sojourn.platform.WorldBorderArea;
import java.util.Set;

/**
 * What a region requires of a landing spot. It gives the same result for a chunk on disk and a
 * loaded one.
 */
public record RegionSpotRule(
    World world, SpotSafetyRule safety, VerticalSearch vertical, BiomeFilter biomes) {
  /** Searches a chunk, beginning at the column that {@code start} picks. */
  public SpotCheckResult find(ChunkView chunk, int start) {
    WorldBorderArea border = world.border();
    try {
      SafetyResult found =
          vertical.find(safety, chunk, start, spot -> isWanted(spot) && isInside(spot, border));
      // A chunk that fails only because of the border must not be marked as bad.
      boolean beyondBorder =
          found.equals(new SafetyResult.Rejected(UnsafeCause.FILTERED))
              && !isWhollyInside(chunk, border)
              && vertical.find(safety, chunk, start, this::isWanted) instanceof SafetyResult.Safe;
      return beyondBorder ? SpotRejection.BORDER : result(found);
    } catch (AdjustorVerticalSearch.AdjustorFailedException reported) {
      return SpotRejection.ADD_ON;
    }
  }

  /** Judges a spot that was found earlier, by the blocks and the border as they are now. */
  public SpotCheckResult judge(ChunkView chunk, BlockPos feet) {
    SafetyResult safetyResult = vertical.judge(safety, chunk, feet);
    if (safetyResult instanceof SafetyResult.Safe spot && !isInside(spot, world.border())) {
      return SpotRejection.BORDER;
    }
    if (safetyResult instanceof SafetyResult.Safe spot && !isWanted(spot)) {
      return SpotRejection.BIOME;
    }
    return result(safetyResult);
  }

  /** This rule, for one of the biomes that it accepts. */
  public RegionSpotRule onlyIn(String biome) {
    return new RegionSpotRule(
        world, safety, vertical, new BiomeFilter(Set.of(biome), biomes.denied()));
  }

  /** Differs between rules that may disagree on which land is bad. */
  public String fingerprint() {
    return String.join(
        "\n", world.id(), safety.fingerprint(), vertical.name(), biomes.fingerprint());
  }

  private SpotCheckResult result(SafetyResult safetyResult) {
    return switch (safetyResult) {
      case SafetyResult.Safe(BlockPos feet, String biome) ->
          new SpotCheckResult.Accepted(new LandingSpot(world.id(), feet, biome));
      case SafetyResult.Rejected(UnsafeCause cause) -> SpotRejection.of(cause);
    };
  }

  private boolean isWanted(SafetyResult.Safe spot) {
    return biomes.accepts(spot.biome());
  }

  private static boolean isInside(SafetyResult.Safe spot, WorldBorderArea border) {
    return border.contains(spot.feet().x(), spot.feet().z());
  }

  private static boolean isWhollyInside(ChunkView chunk, WorldBorderArea border) {
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    return border.contains(west, north) && border.contains(west + 15, north + 15);
  }
}
