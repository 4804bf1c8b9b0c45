package dev.sojourn.server.terrain.land;

import static dev.sojourn.server.terrain.land.TerrainMath.mix;

/**
 * The land at one point, before anything is levelled. All but the height lie roughly in -1 to 1.
 *
 * @param height in blocks
 * @param inland negative at sea, 0 at the coast
 * @param river how far from the middle of a river; its banks are at {@link TerrainNoise#RIVER_BANK}
 * @param marsh 1 where the land has sunk into swamp, 0 away from it
 * @param variety chooses among the biomes that suit a climate
 * @param patch changes within a few blocks, for patches of soil and flowers
 */
record TerrainNoiseSample(
    double height,
    double inland,
    double river,
    double marsh,
    double warmth,
    double moisture,
    double variety,
    double patch) {

  TerrainNoiseSample interpolate(TerrainNoiseSample other, double share) {
    return new TerrainNoiseSample(
        mix(height, other.height, share),
        mix(inland, other.inland, share),
        mix(river, other.river, share),
        mix(marsh, other.marsh, share),
        mix(warmth, other.warmth, share),
        mix(moisture, other.moisture, share),
        mix(variety, other.variety, share),
        mix(patch, other.patch, share));
  }
}
