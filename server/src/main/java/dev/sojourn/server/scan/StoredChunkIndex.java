package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.AnvilChunkReader;
import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.InflaterKind;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How many chunks a dimension stores, and where. */
public final class StoredChunkIndex {
  /** Makes the coordinate of any chunk that a file can be named for into an index. */
  private static final int OFFSET = 1 << 25;

  /** As many as one thread reads in about two seconds. */
  private static final int FEW_CHUNKS = 50_000;

  private final RegionFolder folder;
  private final BitSet columns = new BitSet();
  private final BitSet rows = new BitSet();
  private long chunks;

  private StoredChunkIndex(RegionFolder folder) {
    this.folder = folder;
  }

  /** Reads only the headers of the files. */
  public static StoredChunkIndex of(RegionFolder folder) {
    StoredChunkIndex stored = new StoredChunkIndex(folder);
    folder.regions().forEach(region -> stored(folder, region).forEach(stored::add));
    return stored;
  }

  /**
   * Leaves out the unfinished chunks that ring a small world's land, and can outnumber it. That
   * means reading them all, so a large world, where the ring is thin beside the land, keeps them.
   */
  public StoredChunkIndex withoutUnfinishedChunks() {
    if (chunks > FEW_CHUNKS) {
      return this;
    }
    StoredChunkIndex land = new StoredChunkIndex(folder);
    try (AnvilChunkReader reader = folder.newReader(InflaterKind.fastest())) {
      for (RegionPos region : folder.regions()) {
        reader.visit(
            stored(folder, region),
            AnvilChunkView::pos,
            (chunk, outcome) -> {
              if (!(outcome instanceof ChunkReadResult.Unfinished)) {
                land.add(chunk);
              }
            });
      }
    }
    return land;
  }

  public long chunks() {
    return chunks;
  }

  /** Each x that a stored chunk has, once and in order. */
  public IntStream chunkXs() {
    return columns.stream().map(index -> index - OFFSET);
  }

  /** Each z that a stored chunk has, once and in order. */
  public IntStream chunkZs() {
    return rows.stream().map(index -> index - OFFSET);
  }

  private void add(ChunkPos chunk) {
    columns.set(chunk.x() + OFFSET);
    rows.set(chunk.z() + OFFSET);
    chunks++;
  }

  private static List<ChunkPos> stored(RegionFolder folder, RegionPos region) {
    try {
      return folder.storedChunks(region);
    } catch (UncheckedIOException _) {
      // The scan will count every chunk of this file as damaged, and say why.
      return region.chunks();
    }
  }
}
