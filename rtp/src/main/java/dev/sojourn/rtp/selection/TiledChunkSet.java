package dev.sojourn.rtp.selection;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.shape.PlacedShape;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** A set of chunks: the tiles that hold any, in spiral order. Making a large one takes a while. */
public final class TiledChunkSet {
  private final long[] tiles;
  private final long[][] rows;

  private TiledChunkSet(long[] tiles, long[][] rows) {
    this.tiles = tiles;
    this.rows = rows;
  }

  /** The chunks whose centres are in the outline. */
  public static TiledChunkSet of(PlacedShape outline) {
    double reach = outline.cappedReach();
    int west = tileOf(outline.centre().x() - reach);
    int north = tileOf(outline.centre().z() - reach);
    int side = tileOf(2 * reach) + 2;
    long[] tiles = new long[side * side];
    Arrays.setAll(tiles, index -> SquareSpiral.number(west + index % side, north + index / side));
    Arrays.sort(tiles);
    return keep(tiles, index -> ChunkTileBits.clip(tiles[index], ChunkTileBits.ALL, outline));
  }

  /** The part of this land that is in the outline. */
  public TiledChunkSet within(PlacedShape outline) {
    return keep(tiles, index -> ChunkTileBits.clip(tiles[index], rows[index], outline));
  }

  public boolean isEmpty() {
    return tiles.length == 0;
  }

  long[] tiles() {
    return tiles;
  }

  long[][] copyOfRows() {
    return rows.clone();
  }

  /** Collects chunks one by one. */
  public static final class Builder {
    private final SortedMap<Long, long[]> rows = new TreeMap<>();

    public void add(ChunkPos chunk) {
      long[] tile =
          rows.computeIfAbsent(
              ChunkTileBits.containing(chunk.x(), chunk.z()), unused -> ChunkTileBits.NONE.clone());
      tile[ChunkTileBits.row(chunk.z())] |= ChunkTileBits.bit(chunk.x());
    }

    public TiledChunkSet build() {
      return new TiledChunkSet(
          rows.keySet().stream().mapToLong(Long::longValue).toArray(),
          rows.values().stream()
              .map(tile -> ChunkTileBits.shared(tile.clone()))
              .toArray(long[][]::new));
    }
  }

  private static TiledChunkSet keep(long[] candidates, IntFunction<long[]> rowsAt) {
    long[] tiles = new long[candidates.length];
    long[][] rows = new long[candidates.length][];
    int kept = 0;
    for (int index = 0; index < candidates.length; index++) {
      long[] tile = rowsAt.apply(index);
      if (!ChunkTileBits.isEmpty(tile)) {
        tiles[kept] = candidates[index];
        rows[kept++] = tile;
      }
    }
    return new TiledChunkSet(Arrays.copyOf(tiles, kept), Arrays.copyOf(rows, kept));
  }

  private static int tileOf(double block) {
    return (int) Math.floor(block / 16) >> ChunkTileBits.SHIFT;
  }
}
