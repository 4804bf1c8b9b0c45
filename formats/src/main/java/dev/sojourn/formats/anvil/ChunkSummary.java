package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.HeightRange;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The heights and biomes that a set of chunks uses.
 *
 * @param saved the heights for which they have sections, even all-air ones
 * @param filled the heights at which they have blocks
 */
public record ChunkSummary(
    Optional<HeightRange> saved, Optional<HeightRange> filled, Set<String> biomes) {
  public static final ChunkSummary NONE =
      new ChunkSummary(Optional.empty(), Optional.empty(), Set.of());

  public ChunkSummary {
    biomes = Collections.unmodifiableSortedSet(new TreeSet<>(biomes));
  }

  public ChunkSummary plus(ChunkSummary other) {
    Set<String> both = new HashSet<>(biomes);
    both.addAll(other.biomes);
    return new ChunkSummary(union(saved, other.saved), union(filled, other.filled), both);
  }

  /**
   * The height range of the dimension that holds these chunks. It includes all their blocks.
   *
   * @param declared what the world's settings and datapacks say, if they say anything
   */
  public HeightRange heightIn(WorldEnvironment environment, Optional<HeightRange> declared) {
    HeightRange usual = HeightRange.usualIn(environment);
    HeightRange height = declared.orElseGet(() -> saved.map(usual::union).orElse(usual));
    HeightRange land = filled.orElse(height);
    // Some tools save no sections of air, and a player on the highest block needs room to stand.
    int headroom =
        land.maxY() > declared.orElse(usual).maxY() && land.maxY() >= height.maxY() ? 16 : 0;
    return height.union(new HeightRange(land.minY(), land.maxY() + headroom));
  }

  private static Optional<HeightRange> union(
      Optional<HeightRange> one, Optional<HeightRange> other) {
    return Stream.concat(one.stream(), other.stream()).reduce(HeightRange::union);
  }
}
