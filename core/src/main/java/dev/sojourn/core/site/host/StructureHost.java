package dev.sojourn.core.site.host;

import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.StructureStart;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A structure that can bear a site, with the type and the anchor that a survey would give it. */
public record StructureHost(StructureStart structure, SiteTypeDefinition type, BlockPos anchor) {
  /** The hosts of a whole dimension. It reads every region file, so it never runs on a tick. */
  public static List<StructureHost> allIn(RegionFolder dimension, SiteTypes types) {
    return among(
        dimension.regions().stream()
            .flatMap(region -> dimension.structures(region).stream())
            .toList(),
        dimension,
        types);
  }

  /** It reads the terrain around each structure that a type names, so it never runs on a tick. */
  public static List<StructureHost> among(
      Collection<StructureStart> structures, ChunkSource terrain, SiteTypes types) {
    SafetyRule rule = SafetyRule.standard();
    List<StructureHost> hosts = new ArrayList<>();
    for (StructureStart structure : structures) {
      Land land = new Land(rule, chunk -> readable(terrain, chunk));
      types
          .hostedBy(structure.id())
          .ifPresent(type ->
              Anchors.find(structure, type.anchor(), land)
                  .ifPresent(anchor -> hosts.add(new StructureHost(structure, type, anchor))));
    }
    return hosts;
  }

  /** A damaged chunk is no ground, as it is none in a running server. */
  private static Optional<ChunkContent> readable(ChunkSource terrain, ChunkPos chunk) {
    try {
      return terrain.read(chunk);
    } catch (UncheckedIOException damaged) {
      return Optional.empty();
    }
  }
}
