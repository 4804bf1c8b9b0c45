package dev.sojourn.server.terrain.land;

import dev.sojourn.formats.block.ChunkPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one chunk and of a margin around it, each worked out when first asked for. Noise
 * is sampled on a coarse lattice that all chunks share, so neighbours agree about every column.
 */
public final class ChunkTerrainColumns {
  /** How far beyond the chunk columns can be read: a tree rooted there can still reach into it. */
  public static final int MARGIN = 4;

  private static final int WIDTH = 16 + 2 * MARGIN;
  private static final int STEP = 4;
  private static final int NODES = WIDTH / STEP + 1;

  private final TerrainNoise noise;
  private final List<TerrainClearing> clearings;
  private final int west;
  private final int north;
  private final @Nullable TerrainNoiseSample[] lattice = new TerrainNoiseSample[NODES * NODES];
  private final @Nullable TerrainColumn[] columns = new TerrainColumn[WIDTH * WIDTH];

  /** {@code clearings} are those that touch the chunk. */
  public ChunkTerrainColumns(TerrainNoise noise, List<TerrainClearing> clearings, ChunkPos chunk) {
    this.noise = noise;
    this.clearings = clearings;
    this.west = chunk.minBlockX() - MARGIN;
    this.north = chunk.minBlockZ() - MARGIN;
  }

  public TerrainColumn column(int x, int z) {
    int index = (z - north) * WIDTH + (x - west);
    TerrainColumn column = columns[index];
    if (column == null) {
      column = computeColumn(x, z);
      columns[index] = column;
    }
    return column;
  }

  /** The biome as a chunk stores it: one for each 4 by 4 columns. */
  public TerrainBiome storedBiome(int x, int z) {
    return column((x & ~3) + 2, (z & ~3) + 2).biome();
  }

  public boolean isCleared(int x, int z) {
    return clearings.stream().anyMatch(clearing -> clearing.levelWeight(x, z) > 0);
  }

  private TerrainColumn computeColumn(int x, int z) {
    int i = (x - west) / STEP;
    int j = (z - north) / STEP;
    double east = (double) Math.floorMod(x, STEP) / STEP;
    double south = (double) Math.floorMod(z, STEP) / STEP;
    TerrainNoiseSample northern = node(i, j).interpolate(node(i + 1, j), east);
    TerrainNoiseSample southern = node(i, j + 1).interpolate(node(i + 1, j + 1), east);
    TerrainNoiseSample land = northern.interpolate(southern, south);

    double eastwardRise =
        TerrainMath.mix(
            node(i + 1, j).height() - node(i, j).height(),
            node(i + 1, j + 1).height() - node(i, j + 1).height(),
            south);
    double slope = TerrainMath.length(eastwardRise, southern.height() - northern.height()) / STEP;
    double height = land.height();
    for (TerrainClearing clearing : clearings) {
      double weight = clearing.levelWeight(x, z);
      height = TerrainMath.mix(height, clearing.centre().y() + 0.5, weight);
      slope *= 1 - weight;
    }
    int y = (int) Math.floor(height);
    TerrainBiome biome = TerrainBiome.of(land, y);
    return new TerrainColumn(
        y, biome, SurfaceMaterial.of(biome, y, slope, land.patch()), land.patch());
  }

  private TerrainNoiseSample node(int i, int j) {
    TerrainNoiseSample sample = lattice[j * NODES + i];
    if (sample == null) {
      sample = noise.sample(west + i * STEP, north + j * STEP);
      lattice[j * NODES + i] = sample;
    }
    return sample;
  }
}
