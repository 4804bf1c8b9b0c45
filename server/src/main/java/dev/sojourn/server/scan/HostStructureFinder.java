package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.sites.placement.HostStructure;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.ArrayList;
import java.util.List;

/** Collects, during a scan, the structures that can be the host structure of a site. */
public final class HostStructureFinder implements WorldScanListener {
  private final SiteTypeRegistry types;
  private final List<StructureStart> named = new ArrayList<>();

  public HostStructureFinder(SiteTypeRegistry types) {
    this.types = types;
  }

  @Override
  public Runnable inspect(AnvilChunkView chunk) {
    List<StructureStart> starts =
        chunk.structures().stream()
            .filter(start -> types.hostedBy(start.id()).isPresent())
            .toList();
    return () -> named.addAll(starts);
  }

  @Override
  public void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome) {
    // Sites do not depend on whether a chunk has a landing spot.
  }

  /** Once the scan has ended: those that have ground for an anchor inside the border. */
  public List<HostStructure> hosts(RegionFolder dimension, SavedWorldBorder border) {
    return HostStructure.among(named, dimension, types).stream()
        .filter(host -> border.contains(host.anchor()))
        .toList();
  }
}
