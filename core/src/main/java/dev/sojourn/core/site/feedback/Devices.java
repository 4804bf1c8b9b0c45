package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Shows the device, a plate, at the anchor of each surveyed site while its chunk is loaded. */
public final class Devices {
  /** Blocks from the anchor within which a click is on the device. */
  private static final double REACH = 1.5;

  private final SiteLedgerSavedData ledger;
  private final Supplier<SiteTypes> types;
  private final Stagehand stagehand;
  private final Map<SiteCoordinate, Handle> standing = new HashMap<>();

  public Devices(SiteLedgerSavedData ledger, Supplier<SiteTypes> types, Stagehand stagehand) {
    this.ledger = ledger;
    this.types = types;
    this.stagehand = stagehand;
  }

  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(() -> List.copyOf(standing.keySet()).forEach(this::takeDown));
    handles.add(
        events.on(
            StageEvent.Watched.class,
            event ->
                ledger.anchoredIn(event.world(), event.chunk()).stream()
                    .filter(record -> !standing.containsKey(record.coordinate()))
                    .forEach(this::show)));
    handles.add(
        events.on(
            StageEvent.ChunkUnloaded.class,
            event ->
                ledger
                    .anchoredIn(event.world(), event.chunk())
                    .forEach(record -> takeDown(record.coordinate()))));
    return handles;
  }

  /** Shows a site's device, in place of any that is there. */
  public void show(DiscoveredSiteRecord record) {
    SiteCoordinate at = record.coordinate();
    takeDown(at);
    if (stagehand.isLoaded(at.dimension(), at.anchor().chunk())) {
      standing.put(at, stagehand.device(at, types.get().title(record.siteTypeId())));
    }
  }

  /** The site whose device is activated by a click on this block. */
  public Optional<SiteRef> clickedAt(String dimension, BlockPos block) {
    return block.chunk().around(1).stream()
        .flatMap(chunk -> ledger.anchoredIn(dimension, chunk).stream())
        .filter(record -> record.coordinate().anchor().distanceTo(block) <= REACH)
        .map(DiscoveredSiteRecord::ref)
        .findFirst();
  }

  private void takeDown(SiteCoordinate at) {
    Optional.ofNullable(standing.remove(at)).ifPresent(Handle::close);
  }
}
