package dev.sojourn.sites.ledger;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Location;
import java.util.List;

/**
 * Identifies a site by its place in the world.
 *
 * @param anchor the block that holds the feet of a player who stands at the site's centre
 */
public record SiteCoordinate(String dimension, BlockPos anchor) {
  public Location location() {
    return Location.standingIn(dimension, anchor);
  }

  /** Every chunk that a circle of that many blocks around the anchor can reach. */
  public List<Long> chunkKeysWithin(int radius) {
    return anchor.chunk().around(Math.ceilDiv(radius, 16)).stream().map(ChunkPos::key).toList();
  }

  /** In blocks, whatever the height; infinite from another dimension. */
  public double distanceOverGround(Location place) {
    return location().distanceTo(place.plus(0, anchor.y() - place.y(), 0));
  }

  @Override
  public String toString() {
    return dimension + "@" + anchor;
  }
}
