package dev.sojourn.server.scan;

import dev.sojourn.core.site.host.StructureHost;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.anvil.StoredChunk;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import java.util.ArrayList;
import java.util.List;

/** Collects, during a scan, the structures that can be the host structure of a site. */
public final class HostSpotter implements Observer.OfBlocks {
  private final SiteTypes types;
  private final List<StructureStart> named = new ArrayList<>();

  public HostSpotter(SiteTypes types) {
    this.types = types;
  }

  @Override
  public Runnable inspect(StoredChunk chunk) {
    List<StructureStart> starts =
        chunk.structures().stream()
            .filter(start -> types.hostedBy(start.id()).isPresent())
            .toList();
    return () -> named.addAll(starts);
  }

  @Override
  public void accept(ChunkPos chunk, ChunkOutcome<Finding> outcome) {
    // Sites do not depend on whether a chunk has a landing spot.
  }

  /** Once the scan has ended: those that have ground for an anchor inside the border. */
  public List<StructureHost> hosts(RegionFolder dimension, SavedBorder border) {
    return StructureHost.among(named, dimension, types).stream()
        .filter(host -> border.contains(host.anchor()))
        .toList();
  }
}
