package dev.sojourn.core.rtp.config;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.core.platform.Border;
import dev.sojourn.core.rtp.shape.Circle;
import dev.sojourn.core.rtp.shape.Distribution;
import dev.sojourn.core.rtp.shape.Hollow;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;
import dev.sojourn.core.rtp.shape.Rectangle;
import dev.sojourn.core.rtp.shape.Spread;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import java.util.Map;
import java.util.Optional;

/** A region's {@code shape} section: where players land, and how they spread. */
public record Area(Outline outline, Spread spread) {
  /** The default, for a region with no shape in a world that generates chunks without limit. */
  public static final Area STANDARD =
      new Area(
          new Outline(
              new Hollow(new Circle(ShapeType.DEFAULT_RADIUS), new Circle(256)), Point.ORIGIN),
          Spread.FLAT);

  /** All that a border encloses, as far as the greatest radius that a region may have. */
  public static Area inside(Border border) {
    Shape square = Rectangle.square(Math.min(border.radius(), Outline.MAX_RADIUS));
    return new Area(
        new Outline(square, new Point(border.centreX(), border.centreZ())), Spread.FLAT);
  }

  static Area read(Node node, Map<String, ShapeType> types) {
    Node named = node.get("type");
    Optional<ShapeType> type =
        named.isPresent()
            ? named.oneOf(types).optional()
            : Optional.ofNullable(types.get("circle"));
    Distribution distribution =
        node.get("distribution").oneOf(Distribution.class).or(Distribution.FLAT);
    Node minRadius = node.get("min-radius");
    int inner = minRadius.integer(0, Outline.MAX_RADIUS).or(0);
    Optional<Outline> solid = type.flatMap(known -> outline(node, known));
    if (solid.isEmpty()) {
      node.allowOtherKeys();
      return STANDARD;
    }
    Shape shape = solid.get().shape();
    Point centre = solid.get().centre();
    if (inner > 0) {
      Shape hole = type.orElseThrow().hole().apply(inner);
      if (hole.reach() >= shape.reach()) {
        minRadius.error(inner + " leaves no land: it must be less than the shape's radius.");
      }
      shape = new Hollow(shape, hole);
    }
    return new Area(
        new Outline(shape, centre), new Spread(distribution, centre, inner, shape.reach()));
  }

  private static Optional<Outline> outline(Node node, ShapeType type) {
    try {
      return Optional.of(type.outline().apply(node));
    } catch (InputException addOnFailed) {
      node.error(String.valueOf(addOnFailed.getMessage()));
      return Optional.empty();
    }
  }
}
