package dev.sojourn.rtp.config;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedShape;

/** An area in which no teleport lands, at any height and from any region. */
public record ProtectedArea(String world, PlacedShape outline) {
  /** Whether the middle of the landing's block is inside. */
  public boolean covers(Landing landing) {
    MapPoint centre = outline.centre();
    return world.equals(landing.world())
        && outline.shape().contains(landing.x() + 0.5 - centre.x(), landing.z() + 0.5 - centre.z());
  }
}
