package dev.sojourn.sites.placement;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.sites.type.SiteTypeDefinition;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** A structure that can hold a site, with the type and the anchor that a survey would give it. */
public record HostStructure(StructureStart structure, SiteTypeDefinition type, BlockPos anchor) {
  /**
   * The host structures among these, in the order given. It reads terrain on every core, so it is
   * never run in a server.
   */
  public static List<HostStructure> among(
      List<StructureStart> structures, ChunkSource terrain, SiteTypeRegistry types) {
    return structures.parallelStream()
        .flatMap(structure ->
            on(structure, new WalkableTerrain(chunk -> readable(terrain, chunk)), types).stream())
        .toList();
  }

  private static Optional<HostStructure> on(
      StructureStart structure, WalkableTerrain land, SiteTypeRegistry types) {
    return types
        .hostedBy(structure.id())
        .flatMap(type ->
            SiteAnchorFinder.find(structure, type.anchor(), land)
                .map(anchor -> new HostStructure(structure, type, anchor)));
  }

  /** A damaged chunk counts as having no ground, as it does in a running server. */
  private static Optional<ChunkContent> readable(ChunkSource terrain, ChunkPos chunk) {
    try {
      return terrain.read(chunk);
    } catch (UncheckedIOException damaged) {
      return Optional.empty();
    }
  }
}
