package dev.sojourn.core.dungeon.layout;

import dev.sojourn.formats.block.ChunkPos;
import java.util.List;
import java.util.Optional;

/** The budgets for the chunks of one layout. */
public final class Footprint {
  private static final int MAX_CHUNKS = 256;

  /**
   * With a ring of one around them. Pieces join face to face, so a planned layout within the other
   * budget has at most 3 x 256 + 6; it takes scattered chunks to pass this one alone.
   */
  private static final int MAX_GUARDED_CHUNKS = 1024;

  private Footprint() {}

  /** Which budget these distinct chunks are over, in words for an author. */
  public static Optional<String> excess(List<ChunkPos> chunks) {
    if (chunks.size() > MAX_CHUNKS) {
      return tooMany("covers", chunks.size(), MAX_CHUNKS);
    }
    long guarded = chunks.stream().flatMap(chunk -> chunk.around(1).stream()).distinct().count();
    return guarded > MAX_GUARDED_CHUNKS
        ? tooMany("and the ring around it cover", guarded, MAX_GUARDED_CHUNKS)
        : Optional.empty();
  }

  private static Optional<String> tooMany(String verb, long chunks, int limit) {
    return Optional.of(
        "the layout %s %d chunks, and the limit is %d; lower its depth or its distance"
            .formatted(verb, chunks, limit));
  }
}
