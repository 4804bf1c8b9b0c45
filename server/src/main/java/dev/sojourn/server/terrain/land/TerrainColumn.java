package dev.sojourn.server.terrain.land;

/**
 * The bare ground at one x and z.
 *
 * @param height the y of the topmost soil, which may be under water
 * @param patch from -1 to 1, and changes within a few blocks: plants gather where it is high
 */
public record TerrainColumn(int height, TerrainBiome biome, SurfaceMaterial surface, double patch) {
  public boolean isFlooded() {
    return height < TerrainNoise.SEA_LEVEL;
  }

  /** Whether the water here bears ice: a frozen sea breaks into floes away from its shores. */
  boolean isIced() {
    return biome.isFrozen() && patch > (44 - height) * 0.07;
  }
}
