package dev.sojourn.formats.block;

import java.util.List;
import java.util.Optional;

/**
 * Where a world's terrain comes from: region files or a generator. Its methods may read the disk or
 * compute for long, so they run off the tick, on many threads at once.
 */
public interface ChunkSource {
  /**
   * A fresh copy of the chunk, or empty if the world has no finished chunk there.
   *
   * @throws java.io.UncheckedIOException if the chunk is there and cannot be read
   */
  Optional<ChunkContent> read(ChunkPos pos);

  /** The structures that start in a finished chunk within a square of {@code radius} chunks. */
  List<StructureStart> structuresNear(ChunkPos centre, int radius);
}
