package dev.sojourn.sites.runtime;

import dev.sojourn.platform.Location;
import dev.sojourn.sites.ledger.SiteCoordinate;
import java.util.List;

/**
 * The area that an active site covers.
 *
 * @param radius blocks from the anchor to the visible edge, which the covered chunks enclose
 */
public record RuntimeFootprint(SiteCoordinate coordinate, int radius, List<Long> coveredChunkKeys) {
  public static RuntimeFootprint around(SiteCoordinate site, int radius) {
    return new RuntimeFootprint(site, radius, site.chunkKeysWithin(radius));
  }

  public boolean contains(Location place) {
    return coordinate.distanceOverGround(place) <= radius;
  }
}
