package dev.sojourn.sites.feedback;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.GameplayEvent;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteRef;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Shows the device, a plate, at the anchor of each surveyed site while its chunk is loaded. */
public final class SiteDeviceService {
  /** Blocks from the anchor within which a click is on the device. */
  private static final double REACH = 1.5;

  private final SiteLedgerSavedData ledger;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteVisualRenderer renderer;
  private final Map<SiteCoordinate, ResourceHandle> standing = new HashMap<>();

  public SiteDeviceService(
      SiteLedgerSavedData ledger, Supplier<SiteTypeRegistry> types, SiteVisualRenderer renderer) {
    this.ledger = ledger;
    this.types = types;
    this.renderer = renderer;
  }

  public ResourceHandle start(EventBus events) {
    return HandleGroup.of(
        () -> List.copyOf(standing.keySet()).forEach(this::takeDown),
        events.on(
            GameplayEvent.ChunkSent.class,
            event ->
                ledger.anchoredIn(event.world(), event.chunk()).stream()
                    .filter(record -> !standing.containsKey(record.coordinate()))
                    .forEach(this::show)),
        events.on(
            GameplayEvent.ChunkUnloaded.class,
            event ->
                ledger
                    .anchoredIn(event.world(), event.chunk())
                    .forEach(record -> takeDown(record.coordinate()))));
  }

  /** Shows a site's device, in place of any that is there. */
  public void show(DiscoveredSiteRecord record) {
    SiteCoordinate at = record.coordinate();
    takeDown(at);
    if (renderer.isLoaded(at.dimension(), at.anchor().chunk())) {
      standing.put(at, renderer.device(at, types.get().title(record.siteTypeId())));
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
    Optional.ofNullable(standing.remove(at)).ifPresent(ResourceHandle::close);
  }
}
