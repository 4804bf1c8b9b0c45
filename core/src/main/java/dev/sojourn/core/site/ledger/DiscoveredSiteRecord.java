package dev.sojourn.core.site.ledger;

import java.util.List;
import java.util.Optional;

/**
 * The lasting truth about one ruin. It holds nothing of an event's pressure or enemies.
 *
 * @param host names the marker or structure that it was surveyed on
 * @param biome at the anchor
 * @param readyAt the tick from which it can be woken; empty if that time never comes by itself
 * @param activations how often it has been woken
 */
public record DiscoveredSiteRecord(
    SiteRef ref,
    SiteCoordinate coordinate,
    String host,
    String biome,
    List<Long> coveredChunkKeys,
    Lifecycle lifecycle,
    Optional<Long> readyAt,
    int activations) {
  public DiscoveredSiteRecord {
    coveredChunkKeys = List.copyOf(coveredChunkKeys);
  }

  public String siteTypeId() {
    return ref.siteTypeId();
  }

  public boolean isReady(long now) {
    return readyAt.filter(tick -> tick <= now).isPresent();
  }

  /** A completed site whose time has come is a discovered one again, with no write needed. */
  public Lifecycle lifecycleAt(long now) {
    return isReady(now) ? Lifecycle.DISCOVERED : lifecycle;
  }

  public DiscoveredSiteRecord activated(List<Long> covered) {
    return new DiscoveredSiteRecord(
        ref, coordinate, host, biome, covered, Lifecycle.ACTIVE, Optional.empty(), activations + 1);
  }

  public DiscoveredSiteRecord settled(Lifecycle next, Optional<Long> nextReadyAt) {
    return new DiscoveredSiteRecord(
        ref, coordinate, host, biome, coveredChunkKeys, next, nextReadyAt, activations);
  }

  /** Ready to be woken now. */
  public DiscoveredSiteRecord reopened() {
    return settled(Lifecycle.DISCOVERED, Optional.of(0L));
  }
}
