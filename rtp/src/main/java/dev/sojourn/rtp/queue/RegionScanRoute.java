package dev.sojourn.rtp.queue;

import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.shape.PlacedShape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The squares of 32 by 32 chunks that a scan visits: those of region files, present or not. */
final class RegionScanRoute {
  /**
   * North to south, then west to east, so that a saved position stays valid when squares are added
   * or removed.
   */
  static final Comparator<RegionPos> ORDER =
      Comparator.comparingInt(RegionPos::z).thenComparingInt(RegionPos::x);

  private static final int SIDE = 32;

  private RegionScanRoute() {}

  /** In {@link #ORDER}. Off-thread. */
  static List<RegionPos> of(ResolvedRegionConfig regionConfig) {
    Optional<PlacedShape> outline = regionConfig.outlineUnder(regionConfig.world().border());
    return regionConfig
        .files()
        .map(files -> files.regions().stream())
        .orElseGet(() -> outline.stream().flatMap(RegionScanRoute::around))
        .filter(square -> outline.map(known -> touches(known, square)).orElse(true))
        .toList();
  }

  private static Stream<RegionPos> around(PlacedShape outline) {
    double reach = outline.cappedReach();
    return span(outline.centre().z(), reach)
        .flatMap(z -> span(outline.centre().x(), reach).map(x -> new RegionPos(x, z)));
  }

  private static Stream<Integer> span(double middle, double reach) {
    int blocks = SIDE * 16;
    return IntStream.rangeClosed(
            (int) Math.floor((middle - reach) / blocks),
            (int) Math.floor((middle + reach) / blocks))
        .boxed();
  }

  private static boolean touches(PlacedShape outline, RegionPos square) {
    ChunkPos corner = square.chunk(0);
    return outline.isUniform(corner.x(), corner.z(), SIDE)
        ? outline.containsChunk(corner.x(), corner.z())
        : square.chunks().stream().anyMatch(chunk -> outline.containsChunk(chunk.x(), chunk.z()));
  }
}
