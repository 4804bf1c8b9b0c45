package dev.sojourn.core.rtp.config;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.core.rtp.shape.Circle;
import dev.sojourn.core.rtp.shape.Ellipse;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;
import dev.sojourn.core.rtp.shape.Polygon;
import dev.sojourn.core.rtp.shape.Rectangle;
import dev.sojourn.core.rtp.shape.Rotated;
import dev.sojourn.formats.document.Field;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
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
record ShapeType(Function<Node, Outline> outline, DoubleFunction<Shape> hole) {
  static final int DEFAULT_RADIUS = 4096;

  static Map<String, ShapeType> builtIn() {
    Map<String, ShapeType> types = new LinkedHashMap<>();
    types.put("circle", ofRadius(Circle::new));
    types.put("square", new ShapeType(ofRadius(Rectangle::square).outline(), Rectangle::square));
    types.put("rectangle", ofRadii(Rectangle::new));
    types.put("ellipse", ofRadii(Ellipse::new));
    types.put("polygon", new ShapeType(ShapeType::polygon, Circle::new));
    return types;
  }

  static ShapeType ofRadius(DoubleFunction<Shape> make) {
    return new ShapeType(
        node -> centred(node, guarded(make, radius(node.get("radius")).or(DEFAULT_RADIUS))),
        Circle::new);
  }

  private static ShapeType ofRadii(BiFunction<Double, Double, Shape> make) {
    return new ShapeType(
        node -> {
          double x = radius(node.get("radius-x")).required();
          double z = radius(node.get("radius-z")).required();
          double degrees = node.get("rotation").decimal(-360, 360).or(0.0);
          return centred(node, Rotated.by(degrees, make.apply(x, z)));
        },
        Circle::new);
  }

  /** Its corners are world coordinates, and its centre is the middle of the box around them. */
  private static Outline polygon(Node node) {
    Node points = node.get("points");
    List<Point> corners =
        points
            .list(corner -> point(corner).required())
            .check(list -> list.size() >= 3 && list.size() <= 1000, "must have 3 to 1,000 points")
            .required();
    Point centre = new Point(middle(corners, Point::x, points), middle(corners, Point::z, points));
    return new Outline(
        new Polygon(
            corners.stream()
                .map(at -> new Point(at.x() - centre.x(), at.z() - centre.z()))
                .toList()),
        centre);
  }

  private static double middle(List<Point> corners, ToDoubleFunction<Point> axis, Node points) {
    DoubleSummaryStatistics span = corners.stream().mapToDouble(axis).summaryStatistics();
    if (span.getMax() - span.getMin() > 2 * Outline.MAX_RADIUS) {
      points.error("The points are more than " + 2 * Outline.MAX_RADIUS + " blocks apart.");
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

  private static Outline centred(Node node, Shape shape) {
    return new Outline(shape, point(node.get("center")).or(Point.ORIGIN));
  }

  private static Field<Integer> radius(Node node) {
    return node.integer(1, Outline.MAX_RADIUS);
  }

  private static Field<Point> point(Node node) {
    return node.coordinates("x", "z").map(at -> new Point(at.get(0), at.get(1)));
  }
}
