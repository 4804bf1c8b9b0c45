package dev.sojourn.rtp.config;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.EllipseShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.PolygonShape;
import dev.sojourn.rtp.shape.RectangleShape;
import dev.sojourn.rtp.shape.RotatedShape;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * One value of a shape's {@code type}.
 *
 * @param outline reads the keys that are this type's own
 * @param hole makes the hole of a {@code min-radius}
 */
record RegionShapeType(Function<ConfigNode, PlacedShape> outline, DoubleFunction<Shape> hole) {
  static final int DEFAULT_RADIUS = 4096;

  static Map<String, RegionShapeType> builtIn() {
    Map<String, RegionShapeType> types = new LinkedHashMap<>();
    types.put("circle", ofRadius(CircleShape::new));
    types.put(
        "square",
        new RegionShapeType(ofRadius(RectangleShape::square).outline(), RectangleShape::square));
    types.put("rectangle", ofRadii(RectangleShape::new));
    types.put("ellipse", ofRadii(EllipseShape::new));
    types.put("polygon", new RegionShapeType(RegionShapeType::polygon, CircleShape::new));
    return types;
  }

  static RegionShapeType ofRadius(DoubleFunction<Shape> make) {
    return new RegionShapeType(
        node -> centred(node, guarded(make, radius(node.get("radius")).or(DEFAULT_RADIUS))),
        CircleShape::new);
  }

  private static RegionShapeType ofRadii(BiFunction<Double, Double, Shape> make) {
    return new RegionShapeType(
        node -> {
          double x = radius(node.get("radius-x")).required();
          double z = radius(node.get("radius-z")).required();
          double degrees = node.get("rotation").decimal(-360, 360).or(0.0);
          return centred(node, RotatedShape.by(degrees, make.apply(x, z)));
        },
        CircleShape::new);
  }

  /** Its corners are world coordinates, and its centre is the middle of the box around them. */
  private static PlacedShape polygon(ConfigNode node) {
    ConfigNode points = node.get("points");
    List<MapPoint> corners =
        points
            .list(corner -> point(corner).required())
            .check(list -> list.size() >= 3 && list.size() <= 1000, "must have 3 to 1,000 points")
            .required();
    MapPoint centre =
        new MapPoint(middle(corners, MapPoint::x, points), middle(corners, MapPoint::z, points));
    return new PlacedShape(
        new PolygonShape(
            corners.stream()
                .map(at -> new MapPoint(at.x() - centre.x(), at.z() - centre.z()))
                .toList()),
        centre);
  }

  private static double middle(
      List<MapPoint> corners, ToDoubleFunction<MapPoint> axis, ConfigNode points) {
    DoubleSummaryStatistics span = corners.stream().mapToDouble(axis).summaryStatistics();
    if (span.getMax() - span.getMin() > 2 * PlacedShape.MAX_RADIUS) {
      points.error("The points are more than " + 2 * PlacedShape.MAX_RADIUS + " blocks apart.");
    }
    return (span.getMin() + span.getMax()) / 2;
  }

  private static Shape guarded(DoubleFunction<Shape> make, int radius) {
    try {
      Shape shape = make.apply(radius);
      if (shape.reach() > 0) {
        return shape;
      }
    } catch (Throwable fault) {
      throw new InputException("The add-on that makes this shape failed: " + fault, fault);
    }
    throw new InputException("The add-on that makes this shape gave it no reach.");
  }

  private static PlacedShape centred(ConfigNode node, Shape shape) {
    return new PlacedShape(shape, point(node.get("center")).or(MapPoint.ORIGIN));
  }

  private static ConfigValue<Integer> radius(ConfigNode node) {
    return node.integer(1, PlacedShape.MAX_RADIUS);
  }

  private static ConfigValue<MapPoint> point(ConfigNode node) {
    return node.coordinates("x", "z").map(at -> new MapPoint(at.get(0), at.get(1)));
  }
}
