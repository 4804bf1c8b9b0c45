package dev.sojourn.core.rtp.config;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;

/** An area in which no teleport lands, at any height and from any region. */
public record ProtectedArea(String world, Outline outline) {
  /** Whether the middle of the landing's block is inside. */
  public boolean covers(Landing landing) {
    Point centre = outline.centre();
    return world.equals(landing.world())
        && outline.shape().contains(landing.x() + 0.5 - centre.x(), landing.z() + 0.5 - centre.z());
  }
}
