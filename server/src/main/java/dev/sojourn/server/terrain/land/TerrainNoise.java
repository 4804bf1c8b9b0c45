package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.TerrainMath.ease;
import static dev.sojourn.server.terrain.land.TerrainMath.mix;

import de.articdive.jnoise.core.api.pipeline.NoiseSource;
import de.articdive.jnoise.generators.noisegen.opensimplex.FastSimplexNoiseGenerator;
import de.articdive.jnoise.modules.octavation.fractal_functions.FractalFunction;
import de.articdive.jnoise.pipeline.JNoise;

/**
 * The noise that shapes the natural land: continents, hills, ranges, swamps and rivers, and the
 * climate over them.
 *
 * <p>Around 0,0 the noise is bent towards gentle, temperate land. So every seed has room for the
 * hub and its ruins, and nothing has to search for it.
 */
public final class TerrainNoise {
  /** The y of the topmost water. */
  public static final int SEA_LEVEL = 62;

  static final double RIVER_BANK = 0.022;
  private static final double SHORE = SEA_LEVEL + 0.5;

  private final NoiseSource continents;
  private final NoiseSource ranges;
  private final NoiseSource ridges;
  private final NoiseSource hills;
  private final NoiseSource rivers;
  private final NoiseSource warmth;
  private final NoiseSource moisture;
  private final NoiseSource variety;
  private final NoiseSource patches;

  public TerrainNoise(long seed) {
    PositionalRandom random = PositionalRandom.at(seed, "relief", 0, 0);
    continents = noise(random, 1900, 6);
    ranges = noise(random, 1300, 2);
    ridges = noise(random, 620, 5);
    hills = noise(random, 170, 3);
    rivers = noise(random, 1200, 4);
    warmth = noise(random, 2300, 5);
    moisture = noise(random, 800, 4);
    variety = noise(random, 520, 3);
    patches = noise(random, 26, 1);
  }

  /** The y of the natural ground, give or take a block: enough to judge a spot by. */
  public int roughHeight(int x, int z) {
    return (int) Math.floor(sample(x, z).height());
  }

  /** The biome of the natural ground; near a border, perhaps the one across it. */
  public TerrainBiome roughBiome(int x, int z) {
    TerrainNoiseSample land = sample(x, z);
    return TerrainBiome.of(land, (int) Math.floor(land.height()));
  }

  TerrainNoiseSample sample(int x, int z) {
    double fromOrigin = TerrainMath.length(x, z);
    double nearOrigin = ease(fromOrigin, 620, 200);
    double nearHub = ease(fromOrigin, 150, 45);

    double inland = continents.evaluateNoise(x, z) + 0.16;
    inland += nearOrigin * Math.max(0, 0.16 - inland);
    double patch = patches.evaluateNoise(x, z);
    double warm = mix(warmth.evaluateNoise(x, z), 0, ease(fromOrigin, 420, 45)) + patch * 0.008;
    double moist = mix(moisture.evaluateNoise(x, z), -0.2, nearHub) + patch * 0.015;
    double range =
        ease(ranges.evaluateNoise(x, z), 0.02, 0.7) * ease(inland, 0.02, 0.46) * (1 - nearOrigin);
    double marsh =
        ease(moist, 0.2, 0.38) * ease(warm, 0, 0.12) * ease(inland, 0, 0.05) * ease(range, 0.2, 0);
    marsh *= 1 - nearOrigin;
    double river = Math.abs(rivers.evaluateNoise(x, z)) + 0.16 * nearHub;

    double height = lowland(inland, hills.evaluateNoise(x, z)) + patch * 0.35;
    if (range > 0) {
      double crest = 1 - Math.abs(ridges.evaluateNoise(x, z));
      height += range * (18 + 100 * crest * crest + patch * 2);
    }
    height = mix(height, SHORE + patch * 1.7, marsh);
    height = Math.min(height, valley(height, river, range));
    return new TerrainNoiseSample(
        height, inland, river, marsh, warm, moist, variety.evaluateNoise(x, z), patch);
  }

  private static double lowland(double inland, double hill) {
    double shelf = Math.clamp(inland * 70, -7, 2.5);
    double deep = ease(inland, -0.05, -0.45) * (hill * 6 - 21);
    double upland = ease(inland, 0, 0.3) * (8 + hill * 11);
    return SHORE + shelf + deep + upland + hill;
  }

  /** A bed below sea level, and sides that are wider where there is more to climb. */
  private static double valley(double height, double river, double range) {
    return river < RIVER_BANK
        ? SHORE - 5 * ease(river, RIVER_BANK * 1.1, 0)
        : mix(
            SHORE + Math.min(1.5, (river - RIVER_BANK) * 120),
            height,
            ease(river, RIVER_BANK, 0.14 + 0.42 * range));
  }

  private static NoiseSource noise(PositionalRandom random, double wavelength, int octaves) {
    return JNoise.newBuilder()
        .fastSimplex(FastSimplexNoiseGenerator.newBuilder().setSeed(random.seed()).build())
        .octavate(octaves, 0.5, 2.03, FractalFunction.FBM, true)
        .scale(1 / wavelength)
        .build();
  }
}
