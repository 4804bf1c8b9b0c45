package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;

import dev.sojourn.formats.block.NamespacedIds;
import java.util.Locale;

/** The game's biomes that the generated world has, and where each one lies. */
public enum TerrainBiome {
  OCEAN,
  DEEP_OCEAN,
  WARM_OCEAN,
  FROZEN_OCEAN,
  RIVER,
  FROZEN_RIVER,
  BEACH,
  SNOWY_BEACH,
  PLAINS,
  FOREST,
  FLOWER_FOREST,
  BIRCH_FOREST,
  DARK_FOREST,
  SAVANNA,
  DESERT,
  SWAMP,
  TAIGA,
  SNOWY_TAIGA,
  SNOWY_PLAINS,
  MEADOW,
  CHERRY_GROVE,
  GROVE,
  SNOWY_SLOPES,
  JAGGED_PEAKS,
  STONY_PEAKS;

  private static final double FREEZING = -0.38;
  private static final double COOL = -0.18;
  private static final double WARM = 0.2;
  private static final double HOT = 0.34;

  private final String id = NamespacedIds.withNamespace(name().toLowerCase(Locale.ROOT));

  public String id() {
    return id;
  }

  /** Whether snow lies here and water freezes. */
  public boolean isFrozen() {
    return switch (this) {
      case FROZEN_OCEAN, FROZEN_RIVER, SNOWY_BEACH, SNOWY_TAIGA, SNOWY_PLAINS -> true;
      case GROVE, SNOWY_SLOPES, JAGGED_PEAKS -> true;
      default -> false;
    };
  }

  static TerrainBiome of(TerrainNoiseSample land, int height) {
    boolean freezing = land.warmth() < FREEZING;
    if (land.marsh() > 0.6) {
      return SWAMP;
    }
    if (height < SEA_LEVEL && land.inland() < 0.02) {
      return sea(land, height);
    }
    if (height <= SEA_LEVEL && land.river() < TerrainNoise.RIVER_BANK * 1.2) {
      return freezing ? FROZEN_RIVER : RIVER;
    }
    if (height <= SEA_LEVEL + 2 && land.inland() < 0.03) {
      return freezing ? SNOWY_BEACH : BEACH;
    }
    // The snow line climbs where it is warm.
    double altitude = height - land.warmth() * 30 + land.patch() * 3;
    return height > 92 && altitude > 104 ? highland(land, altitude) : lowland(land);
  }

  private static TerrainBiome sea(TerrainNoiseSample land, int height) {
    if (land.warmth() < FREEZING) {
      return FROZEN_OCEAN;
    }
    if (land.warmth() > HOT) {
      return WARM_OCEAN;
    }
    return height < 42 ? DEEP_OCEAN : OCEAN;
  }

  private static TerrainBiome highland(TerrainNoiseSample land, double altitude) {
    if (land.warmth() > HOT) {
      return STONY_PEAKS;
    }
    if (altitude > 126) {
      return altitude > 160 ? JAGGED_PEAKS : SNOWY_SLOPES;
    }
    if (land.warmth() < COOL) {
      return GROVE;
    }
    return land.variety() > 0.15 ? CHERRY_GROVE : MEADOW;
  }

  private static TerrainBiome lowland(TerrainNoiseSample land) {
    boolean wooded = land.moisture() > -0.06;
    if (land.warmth() < FREEZING) {
      return wooded ? SNOWY_TAIGA : SNOWY_PLAINS;
    }
    if (land.warmth() < COOL) {
      return land.moisture() > -0.3 ? TAIGA : PLAINS;
    }
    if (land.warmth() > WARM && land.moisture() < 0.2) {
      return land.warmth() > HOT ? DESERT : SAVANNA;
    }
    if (!wooded) {
      return PLAINS;
    }
    if (land.variety() < -0.2) {
      return BIRCH_FOREST;
    }
    if (land.variety() > 0.2) {
      return land.moisture() > 0.12 ? DARK_FOREST : FLOWER_FOREST;
    }
    return FOREST;
  }
}
