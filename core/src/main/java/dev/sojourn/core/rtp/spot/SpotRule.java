package dev.sojourn.core.rtp.spot;

import dev.sojourn.core.ground.Cause;
import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.World;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Set;

/**
 * What a region requires of a landing spot. It gives the same result for a chunk on disk and a
 * loaded one.
 */
public record SpotRule(World world, SafetyRule safety, Vertical vertical, BiomeFilter biomes) {
  /** Searches a chunk, beginning at the column that {@code start} picks. */
  public Verdict find(ChunkView chunk, int start) {
    Border border = world.border();
    try {
      Footing found =
          vertical.find(safety, chunk, start, spot -> isWanted(spot) && isInside(spot, border));
      // A chunk that fails only because of the border must not be marked as bad.
      boolean beyondBorder =
          found.equals(new Footing.Rejected(Cause.FILTERED))
              && !isWhollyInside(chunk, border)
              && vertical.find(safety, chunk, start, this::isWanted) instanceof Footing.Safe;
      return beyondBorder ? Rejection.BORDER : verdict(found);
    } catch (Adjusted.Failed reported) {
      return Rejection.ADD_ON;
    }
  }

  /** Judges a spot that was found earlier, by the blocks and the border as they are now. */
  public Verdict judge(ChunkView chunk, BlockPos feet) {
    Footing footing = vertical.judge(safety, chunk, feet);
    if (footing instanceof Footing.Safe spot && !isInside(spot, world.border())) {
      return Rejection.BORDER;
    }
    if (footing instanceof Footing.Safe spot && !isWanted(spot)) {
      return Rejection.BIOME;
    }
    return verdict(footing);
  }

  /** This rule, for one of the biomes that it accepts. */
  public SpotRule onlyIn(String biome) {
    return new SpotRule(world, safety, vertical, new BiomeFilter(Set.of(biome), biomes.denied()));
  }

  /** Differs between rules that may disagree on which land is bad. */
  public String fingerprint() {
    return String.join(
        "\n", world.id(), safety.fingerprint(), vertical.name(), biomes.fingerprint());
  }

  private Verdict verdict(Footing footing) {
    return switch (footing) {
      case Footing.Safe(BlockPos feet, String biome) ->
          new Verdict.Good(new Spot(world.id(), feet, biome));
      case Footing.Rejected(Cause cause) -> Rejection.of(cause);
    };
  }

  private boolean isWanted(Footing.Safe spot) {
    return biomes.accepts(spot.biome());
  }

  private static boolean isInside(Footing.Safe spot, Border border) {
    return border.contains(spot.feet().x(), spot.feet().z());
  }

  private static boolean isWhollyInside(ChunkView chunk, Border border) {
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    return border.contains(west, north) && border.contains(west + 15, north + 15);
  }
}
