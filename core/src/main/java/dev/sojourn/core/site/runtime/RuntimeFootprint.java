package dev.sojourn.core.site.runtime;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import java.util.List;

/**
 * The area that an active site covers.
 *
 * @param radius blocks from the anchor to the visible edge, which the covered chunks enclose
 */
public record RuntimeFootprint(SiteCoordinate coordinate, int radius, List<Long> coveredChunkKeys) {
  public boolean contains(Location place) {
    return coordinate.distanceOverGround(place) <= radius;
  }
}
