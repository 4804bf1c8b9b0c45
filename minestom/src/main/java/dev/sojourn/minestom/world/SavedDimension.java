package dev.sojourn.minestom.world;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.HeightRange;
import java.util.Map;
import java.util.TreeSet;
import net.minestom.server.world.biome.Biome;

/**
 * A dimension of a saved world, with all that serving it takes beyond its chunks.
 *
 * @param biomes by id, those that the game's own registry lacks
 */
public record SavedDimension(
    RegionFolder regions, HeightRange height, Map<String, Biome> biomes, SavedWorldBorder border) {
  /** What was learned of the land under other heights or biomes does not hold under these. */
  String fingerprint() {
    return height.equals(HeightRange.usualIn(regions.environment())) && biomes.isEmpty()
        ? ""
        : height.minY() + " to " + height.maxY() + " " + new TreeSet<>(biomes.keySet());
  }
}
