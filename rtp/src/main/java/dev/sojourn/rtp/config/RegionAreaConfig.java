package dev.sojourn.rtp.config;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.WorldBorderArea;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.HollowShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RadialDistribution;
import dev.sojourn.rtp.shape.RectangleShape;
import java.util.Map;
import java.util.Optional;

/** A region's {@code shape} section: where players land, and how they spread. */
public record RegionAreaConfig(PlacedShape outline, PlacedDistribution placedDistribution) {
  /** The default, for a region with no shape in a world that generates chunks without limit. */
  public static final RegionAreaConfig DEFAULT =
      new RegionAreaConfig(
          new PlacedShape(
              new HollowShape(
                  new CircleShape(RegionShapeType.DEFAULT_RADIUS), new CircleShape(256)),
              MapPoint.ORIGIN),
          PlacedDistribution.FLAT);

  /** All that a border encloses, as far as the greatest radius that a region may have. */
  public static RegionAreaConfig inside(WorldBorderArea border) {
    Shape square = RectangleShape.square(Math.min(border.radius(), PlacedShape.MAX_RADIUS));
    return new RegionAreaConfig(
        new PlacedShape(square, new MapPoint(border.centreX(), border.centreZ())),
        PlacedDistribution.FLAT);
  }

  static RegionAreaConfig read(ConfigNode node, Map<String, RegionShapeType> types) {
    ConfigNode named = node.get("type");
    Optional<RegionShapeType> type =
        named.isPresent()
            ? named.oneOf(types).optional()
            : Optional.ofNullable(types.get("circle"));
    RadialDistribution distribution =
        node.get("distribution").oneOf(RadialDistribution.class).or(RadialDistribution.FLAT);
    ConfigNode minRadius = node.get("min-radius");
    int inner = minRadius.integer(0, PlacedShape.MAX_RADIUS).or(0);
    Optional<PlacedShape> solid = type.flatMap(known -> outline(node, known));
    if (solid.isEmpty()) {
      node.allowOtherKeys();
      return DEFAULT;
    }
    Shape shape = solid.get().shape();
    MapPoint centre = solid.get().centre();
    if (inner > 0) {
      Shape hole = type.orElseThrow().hole().apply(inner);
      if (hole.reach() >= shape.reach()) {
        minRadius.error(inner + " leaves no land: it must be less than the shape's radius.");
      }
      shape = new HollowShape(shape, hole);
    }
    return new RegionAreaConfig(
        new PlacedShape(shape, centre),
        new PlacedDistribution(distribution, centre, inner, shape.reach()));
  }

  private static Optional<PlacedShape> outline(ConfigNode node, RegionShapeType type) {
    try {
      return Optional.of(type.outline().apply(node));
    } catch (InputException addOnFailed) {
      node.error(String.valueOf(addOnFailed.getMessage()));
      return Optional.empty();
    }
  }
}
