package dev.sojourn.rtp.config;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.HollowShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RectangleShape;

/** A region's {@code shape} section: where players land, and how they spread. */
@From(ShapeSection.class)
public record RegionAreaConfig(PlacedShape outline, PlacedDistribution placedDistribution) {
  /** The default, for a region with no shape in a world that generates chunks without limit. */
  public static final RegionAreaConfig DEFAULT =
      new RegionAreaConfig(
          new PlacedShape(
              new HollowShape(new CircleShape(4096), new CircleShape(256)), MapPoint.ORIGIN),
          PlacedDistribution.FLAT);

  /** All that a border encloses, as far as the greatest radius that a region may have. */
  public static RegionAreaConfig inside(WorldBorderArea border) {
    Shape square = RectangleShape.square(Math.min(border.radius(), PlacedShape.MAX_RADIUS));
    return new RegionAreaConfig(
        new PlacedShape(square, new MapPoint(border.centreX(), border.centreZ())),
        PlacedDistribution.FLAT);
  }
}
