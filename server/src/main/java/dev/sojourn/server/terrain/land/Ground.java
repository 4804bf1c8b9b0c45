package dev.sojourn.server.terrain.land;

import dev.sojourn.formats.block.ChunkPos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one chunk and of a margin around it, each worked out when first asked for. Noise
 * is sampled on a coarse lattice that all chunks share, so neighbours agree about every column.
 */
public final class Ground {
  /** How far beyond the chunk columns can be read: a tree rooted there can still reach into it. */
  public static final int MARGIN = 4;

  private static final int WIDTH = 16 + 2 * MARGIN;
  private static final int STEP = 4;
  private static final int NODES = WIDTH / STEP + 1;

  private final Relief relief;
  private final List<Clearing> clearings;
  private final int west;
  private final int north;
  private final @Nullable Sample[] lattice = new Sample[NODES * NODES];
  private final @Nullable Column[] columns = new Column[WIDTH * WIDTH];

  /** {@code clearings} are those that touch the chunk. */
  public Ground(Relief relief, List<Clearing> clearings, ChunkPos chunk) {
    this.relief = relief;
    this.clearings = clearings;
    this.west = chunk.minBlockX() - MARGIN;
    this.north = chunk.minBlockZ() - MARGIN;
  }

  public Column column(int x, int z) {
    int index = (z - north) * WIDTH + (x - west);
    Column column = columns[index];
    if (column == null) {
      column = survey(x, z);
      columns[index] = column;
    }
    return column;
  }

  /** The biome as a chunk stores it: one for each 4 by 4 columns. */
  public Biome storedBiome(int x, int z) {
    return column((x & ~3) + 2, (z & ~3) + 2).biome();
  }

  public boolean isCleared(int x, int z) {
    return clearings.stream().anyMatch(clearing -> clearing.pull(x, z) > 0);
  }

  private Column survey(int x, int z) {
    int i = (x - west) / STEP;
    int j = (z - north) / STEP;
    double east = (double) Math.floorMod(x, STEP) / STEP;
    double south = (double) Math.floorMod(z, STEP) / STEP;
    Sample northern = node(i, j).towards(node(i + 1, j), east);
    Sample southern = node(i, j + 1).towards(node(i + 1, j + 1), east);
    Sample land = northern.towards(southern, south);

    double eastwardRise =
        Curves.mix(
            node(i + 1, j).height() - node(i, j).height(),
            node(i + 1, j + 1).height() - node(i, j + 1).height(),
            south);
    double slope = Curves.length(eastwardRise, southern.height() - northern.height()) / STEP;
    double height = land.height();
    for (Clearing clearing : clearings) {
      double pull = clearing.pull(x, z);
      height = Curves.mix(height, clearing.centre().y() + 0.5, pull);
      slope *= 1 - pull;
    }
    int y = (int) Math.floor(height);
    Biome biome = Biome.of(land, y);
    return new Column(y, biome, Soil.of(biome, y, slope, land.patch()), land.patch());
  }

  private Sample node(int i, int j) {
    Sample sample = lattice[j * NODES + i];
    if (sample == null) {
      sample = relief.sample(west + i * STEP, north + j * STEP);
      lattice[j * NODES + i] = sample;
    }
    return sample;
  }
}
