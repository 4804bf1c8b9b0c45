package dev.sojourn.rtp.selection;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.shape.PlacedDistribution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The chunks that a region can still pick: its land, less the bad chunks. Bad chunks are subtracted
 * and never drawn, so picking and marking take the same few steps however many are bad.
 */
public final class WeightedChunkPool {
  /** The integer that stands for a weight of 1 in the tree. */
  private static final int FULL_WEIGHT = 1 << 16;

  /** At least one draw in 100 is kept, so fewer than one pick in 30,000 can run out of draws. */
  private static final int MAX_DRAWS = 1024;

  private final PlacedDistribution placedDistribution;
  private final long[] tiles;
  private final long[][] land;
  private final long[][] bad;

  /** For each tile, a weight that none of its chunks exceeds. */
  private final int[] peaks;

  /** For each tile, its open chunks times its peak. */
  private final CountingTree tree;

  private final BitSet changed = new BitSet();
  private long open;

  public WeightedChunkPool(TiledChunkSet land, PlacedDistribution placedDistribution) {
    this.placedDistribution = placedDistribution;
    this.tiles = land.tiles();
    this.land = land.copyOfRows();
    this.bad = new long[tiles.length][];
    this.peaks = new int[tiles.length];
    for (int index = 0; index < tiles.length; index++) {
      bad[index] = ChunkTileBits.NONE;
      peaks[index] = peakOf(tiles[index]);
      open += openIn(index);
    }
    this.tree = new CountingTree(tiles.length, index -> (long) openIn(index) * peaks[index]);
  }

  /** How many chunks can be picked. */
  public long size() {
    return open;
  }

  public boolean contains(ChunkPos chunk) {
    return indexIfOpen(chunk) >= 0;
  }

  /**
   * Picks a chunk, independently of every other pick, and allocates nothing.
   *
   * @return its {@link ChunkPos#key}
   * @throws IllegalArgumentException if the pool is empty
   */
  public long pick(RandomGenerator random) {
    for (int draw = 1; ; draw++) {
      int index = tree.find(random.nextLong(tree.total()));
      long chunk = chunkAt(index, tree.remainder());
      // The tree gives each chunk its tile's peak. Thinning brings that down to its own weight.
      if (placedDistribution.isFlat()
          || draw == MAX_DRAWS
          || random.nextDouble() * peaks[index]
              < placedDistribution.weight((int) chunk, (int) (chunk >> 32)) * FULL_WEIGHT) {
        return chunk;
      }
    }
  }

  /** Subtracts a chunk that is permanently bad, and marks its tile to be stored. */
  public void markBad(ChunkPos chunk) {
    int index = indexIfOpen(chunk);
    if (index < 0) {
      return;
    }
    long[] rows = ChunkTileBits.isEmpty(bad[index]) ? new long[ChunkTileBits.SIDE] : bad[index];
    int row = ChunkTileBits.row(chunk.z());
    rows[row] |= ChunkTileBits.bit(chunk.x());
    bad[index] = rows[row] == -1 ? ChunkTileBits.shared(rows) : rows;
    changed.set(index);
    subtract(index, 1);
  }

  /**
   * Subtracts a chunk that could not be checked. This affects only this pool, and is not stored.
   */
  public void leaveOut(ChunkPos chunk) {
    int index = indexIfOpen(chunk);
    if (index >= 0) {
      land[index] = land[index].clone();
      land[index][ChunkTileBits.row(chunk.z())] &= ~ChunkTileBits.bit(chunk.x());
      subtract(index, 1);
    }
  }

  /** Subtracts the chunks that an earlier pool marked as bad. */
  public void restoreBadChunks(BadChunkTile known) {
    int index = Arrays.binarySearch(tiles, known.tile());
    if (index >= 0) {
      int before = openIn(index);
      long[] rows = known.rows();
      Arrays.setAll(rows, row -> rows[row] | bad[index][row]);
      bad[index] = ChunkTileBits.shared(rows);
      subtract(index, before - openIn(index));
    }
  }

  /** Up to {@code limit} of the tiles that have new marks since they were last handed out. */
  public List<BadChunkTile> takeChanged(int limit) {
    List<BadChunkTile> taken = new ArrayList<>();
    for (int index = changed.nextSetBit(0);
        index >= 0 && taken.size() < limit;
        index = changed.nextSetBit(index)) {
      changed.clear(index);
      taken.add(new BadChunkTile(tiles[index], BitSet.valueOf(bad[index])));
    }
    return taken;
  }

  private long chunkAt(int index, long position) {
    int cell = ChunkTileBits.select(land[index], bad[index], (int) position / peaks[index]);
    int x = ChunkTileBits.minChunkX(tiles[index]) + cell % ChunkTileBits.SIDE;
    int z = ChunkTileBits.minChunkZ(tiles[index]) + cell / ChunkTileBits.SIDE;
    return Integer.toUnsignedLong(x) | (long) z << 32;
  }

  /** The index of the chunk's tile; negative unless the chunk can be picked. */
  private int indexIfOpen(ChunkPos chunk) {
    int index = Arrays.binarySearch(tiles, ChunkTileBits.containing(chunk.x(), chunk.z()));
    int row = ChunkTileBits.row(chunk.z());
    boolean isOpen =
        index >= 0 && (land[index][row] & ~bad[index][row] & ChunkTileBits.bit(chunk.x())) != 0;
    return isOpen ? index : -1;
  }

  private void subtract(int index, int chunks) {
    open -= chunks;
    tree.add(index, (long) -chunks * peaks[index]);
  }

  private int openIn(int index) {
    return ChunkTileBits.count(land[index], bad[index]);
  }

  private int peakOf(long tile) {
    if (placedDistribution.isFlat()) {
      return 1;
    }
    double peak =
        placedDistribution.peak(
            ChunkTileBits.minChunkX(tile), ChunkTileBits.minChunkZ(tile), ChunkTileBits.SIDE);
    return (int) Math.ceil(peak * FULL_WEIGHT);
  }
}
