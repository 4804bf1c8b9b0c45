package dev.sojourn.rtp.config;

import static dev.sojourn.rtp.shape.PlacedShape.MAX_RADIUS;

import dev.sojourn.api.teleport.Shape;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.Bind.Schema;
import dev.sojourn.formats.document.Bind.Size;
import dev.sojourn.formats.document.Bind.TypeKey;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.EllipseShape;
import dev.sojourn.rtp.shape.HollowShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.PolygonShape;
import dev.sojourn.rtp.shape.RadialDistribution;
import dev.sojourn.rtp.shape.RectangleShape;
import dev.sojourn.rtp.shape.RotatedShape;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** A {@code shape} section, as it is written. */
record ShapeSection(
    @Inline Outline outline,
    @Doc("How landings spread from the centre.") @Default("flat") RadialDistribution distribution,
    @Doc("The radius of a hole in the middle.") @Range(min = 0, max = MAX_RADIUS) @Default("0")
        int minRadius)
    implements RecordBinder.Resolvable<RegionAreaConfig> {
  private static final String POINT =
      "{type: array, items: {type: integer}, minItems: 2, maxItems: 2}";

  /** The keys that depend on the shape's {@code type}. */
  @TypeKey(orElse = "circle")
  sealed interface Outline {
    PlacedShape place(ConfigNode section);
  }

  record Circle(@Inline Radius size) implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      return new PlacedShape(new CircleShape(size.radius), size.center);
    }
  }

  record Square(@Inline Radius size) implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      return new PlacedShape(RectangleShape.square(size.radius), size.center);
    }
  }

  record Rectangle(@Inline Radii size) implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      return size.place(new RectangleShape(size.radiusX, size.radiusZ));
    }
  }

  record Ellipse(@Inline Radii size) implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      return size.place(new EllipseShape(size.radiusX, size.radiusZ));
    }
  }

  /** Its centre is the middle of the box around its corners. */
  record Polygon(
      @Doc("The corners, as [x, z] in the world.") @Size(min = 3, max = 1000) @Schema(POINT)
          List<MapPoint> points)
      implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      MapPoint centre = new MapPoint(middle(MapPoint::x, section), middle(MapPoint::z, section));
      return new PlacedShape(
          new PolygonShape(
              points.stream()
                  .map(at -> new MapPoint(at.x() - centre.x(), at.z() - centre.z()))
                  .toList()),
          centre);
    }

    private double middle(ToDoubleFunction<MapPoint> axis, ConfigNode section) {
      DoubleSummaryStatistics span = points.stream().mapToDouble(axis).summaryStatistics();
      if (span.getMax() - span.getMin() > 2 * MAX_RADIUS) {
        section
            .get("points")
            .error("The points are more than " + 2 * MAX_RADIUS + " blocks apart.");
      }
      return (span.getMin() + span.getMax()) / 2;
    }
  }

  /** Any shape that an add-on has registered. */
  @Name("")
  record AddOnShape(@Lookup("add-on shape") DoubleFunction<Shape> type, @Inline Radius size)
      implements Outline {
    @Override
    public PlacedShape place(ConfigNode section) {
      try {
        Shape shape = type.apply(size.radius);
        if (shape.reach() > 0) {
          return new PlacedShape(shape, size.center);
        }
        section.error("The add-on that makes this shape gave it no reach.");
      } catch (Throwable fault) {
        section.error("The add-on that makes this shape failed: " + fault);
      }
      return new Circle(size).place(section);
    }
  }

  record Radius(
      @Range(min = 1, max = MAX_RADIUS) @Default("4096") int radius,
      @Schema(POINT) @Default("[0, 0]") MapPoint center) {}

  record Radii(
      @Range(min = 1, max = MAX_RADIUS) int radiusX,
      @Range(min = 1, max = MAX_RADIUS) int radiusZ,
      @Doc("In degrees.") @Range(min = -360, max = 360) @Default("0") double rotation,
      @Schema(POINT) @Default("[0, 0]") MapPoint center) {
    PlacedShape place(Shape shape) {
      return new PlacedShape(RotatedShape.by(rotation, shape), center);
    }
  }

  @Override
  public RegionAreaConfig resolve(ConfigNode section, RecordBinder binder) {
    PlacedShape solid = outline.place(section);
    Shape shape = solid.shape();
    if (minRadius > 0) {
      Shape hole =
          outline instanceof Square ? RectangleShape.square(minRadius) : new CircleShape(minRadius);
      if (hole.reach() >= shape.reach()) {
        section
            .get("min-radius")
            .error(minRadius + " leaves no land: it must be less than the shape's radius.");
      }
      shape = new HollowShape(shape, hole);
    }
    return new RegionAreaConfig(
        new PlacedShape(shape, solid.centre()),
        new PlacedDistribution(distribution, solid.centre(), minRadius, shape.reach()));
  }
}
