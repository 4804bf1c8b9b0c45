package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;

import dev.sojourn.formats.block.BlockState;

/** What lies over the stone: one block on top, and a few under it. */
@SuppressWarnings(
    "ImmutableEnumChecker") // A BlockState is immutable, but bears no such annotation.
public enum SurfaceMaterial {
  GRASS("grass_block", "dirt"),
  SNOWY_GRASS("grass_block[snowy=true]", "dirt"),
  PODZOL("podzol", "dirt"),
  COARSE_DIRT("coarse_dirt", "dirt"),
  MUD("mud", "dirt"),
  CLAY("clay", "dirt"),
  SAND("sand", "sandstone"),
  GRAVEL("gravel", "stone"),
  ROCK("stone", "stone"),
  CALCITE("calcite", "stone"),
  SNOW("snow_block", "stone"),
  POWDER_SNOW("powder_snow", "powder_snow");

  /** The rise in blocks for each block across, beyond which nothing covers the stone. */
  private static final double CLIFF = 1.5;

  private final BlockState top;
  private final BlockState under;

  SurfaceMaterial(String top, String under) {
    this.top = BlockState.parse(top);
    this.under = BlockState.parse(under);
  }

  public BlockState top() {
    return top;
  }

  BlockState under() {
    return under;
  }

  static SurfaceMaterial of(TerrainBiome biome, int height, double slope, double patch) {
    if (height < SEA_LEVEL) {
      return bed(biome, height, patch);
    }
    if (slope > CLIFF + patch * 0.25 && height > SEA_LEVEL + 8) {
      return ROCK;
    }
    return switch (biome) {
      case BEACH, SNOWY_BEACH, DESERT -> SAND;
      case RIVER, FROZEN_RIVER -> patch > 0.5 ? GRAVEL : SAND;
      case TAIGA -> patch > 0.45 ? PODZOL : GRASS;
      case SAVANNA -> patch > 0.75 ? COARSE_DIRT : GRASS;
      case STONY_PEAKS -> patch > 0.6 ? CALCITE : ROCK;
      case SNOWY_SLOPES, GROVE -> patch > 0.5 && slope < 1 ? POWDER_SNOW : SNOW;
      case JAGGED_PEAKS -> SNOW;
      default -> biome.isFrozen() ? SNOWY_GRASS : GRASS;
    };
  }

  private static SurfaceMaterial bed(TerrainBiome biome, int height, double patch) {
    if (biome == TerrainBiome.SWAMP) {
      return MUD;
    }
    if (height + patch * 4 < 48 && biome != TerrainBiome.WARM_OCEAN) {
      return GRAVEL;
    }
    return patch > 0.7 ? CLAY : SAND;
  }
}
