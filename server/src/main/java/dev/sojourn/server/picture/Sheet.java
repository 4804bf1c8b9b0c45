package dev.sojourn.server.picture;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.function.IntBinaryOperator;

/**
 * A page with a title, a map with north up and block coordinates along its edges, and a legend.
 * Draw the map through {@link #paint} and {@link #mark}, or on the {@link #canvas} at {@link #x}
 * and {@link #y}.
 */
public final class Sheet {
  private static final int MARGIN = 28;
  private static final int TOP = 92;
  private static final int BOTTOM = 60;
  private static final int TICK = 5;
  private static final int TICK_SPACING = 90;

  private final Axis east;
  private final Axis south;
  private final int left;
  private final Canvas canvas;

  public Sheet(String title, String subtitle, Axis east, Axis south, Legend legend) {
    this.east = east;
    this.south = south;
    this.left = MARGIN + (int) widestLabel(south) + 2 * TICK;
    int legendLeft = left + east.length() + MARGIN;
    double headings = left + Math.max(Type.TITLE.widthOf(title), Type.NOTE.widthOf(subtitle));
    this.canvas =
        new Canvas(
            (int) Math.max(legendLeft + legend.width(), headings) + MARGIN,
            TOP + Math.max(south.length(), legend.height()) + BOTTOM);
    canvas.text(title, left, 36, Type.TITLE);
    canvas.text(subtitle, left, 66, Type.NOTE);
    legend.draw(canvas, legendLeft, TOP);
    for (Span across : east.spans()) {
      for (Span down : south.spans()) {
        canvas.fill(panel(across, down), Colours.BLANK, 1);
      }
    }
    drawCoordinates();
  }

  /** A whole number as pictures write it, such as 12,000. */
  public static String figure(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public Canvas canvas() {
    return canvas;
  }

  /** The canvas's x for a block coordinate. */
  public double x(double blockX) {
    return left + east.pixel(blockX);
  }

  /** The canvas's y for a block coordinate. */
  public double y(double blockZ) {
    return TOP + south.pixel(blockZ);
  }

  /** Colours each pixel of the map, which is given as its distances along the two axes. */
  public void paint(IntBinaryOperator colourAt) {
    for (Span across : east.spans()) {
      for (Span down : south.spans()) {
        Rectangle2D panel = panel(across, down);
        for (int y = (int) panel.getMinY(); y < panel.getMaxY(); y++) {
          for (int x = (int) panel.getMinX(); x < panel.getMaxX(); x++) {
            canvas.pixel(x, y, colourAt.applyAsInt(x - left, y - TOP));
          }
        }
      }
    }
  }

  /** Draws a symbol on a block, if the map shows it. */
  public void mark(int blockX, int blockZ, Symbol symbol) {
    double x = x(blockX + 0.5);
    double y = y(blockZ + 0.5);
    if (!Double.isNaN(x + y)) {
      symbol.draw(canvas, x, y);
    }
  }

  private Rectangle2D panel(Span across, Span down) {
    return new Rectangle2D.Double(
        x(across.from()), y(down.from()), east.lengthOf(across), south.lengthOf(down));
  }

  /** A label that would touch the one before it is left out. */
  private void drawCoordinates() {
    int bottom = TOP + south.length();
    double taken = 0;
    for (int tick : east.ticks(TICK_SPACING)) {
      double x = Math.floor(x(tick)) + 0.5;
      double half = Type.NOTE.widthOf(figure(tick)) / 2;
      if (x - half > taken) {
        canvas.stroke(new Line2D.Double(x, bottom + 1, x, bottom + TICK), 1, Colours.FAINT_INK, 1);
        canvas.text(figure(tick), x - half, bottom + 17, Type.NOTE);
        taken = x + half + 2 * TICK;
      }
    }
    taken = 0;
    for (int tick : south.ticks(TICK_SPACING)) {
      double y = Math.floor(y(tick)) + 0.5;
      if (y > taken) {
        canvas.stroke(new Line2D.Double(left - TICK, y, left - 1, y), 1, Colours.FAINT_INK, 1);
        canvas.text(figure(tick), left - 2 * TICK - Type.NOTE.widthOf(figure(tick)), y, Type.NOTE);
        taken = y + Type.NOTE.size() + TICK;
      }
    }
    boolean isCut = east.spans().size() + south.spans().size() > 2;
    String axes = "x across, z down, in blocks" + (isCut ? "; empty land is cut out" : "");
    canvas.text(axes, left, bottom + 40, Type.NOTE);
  }

  private static double widestLabel(Axis axis) {
    return axis.ticks(TICK_SPACING).stream()
        .mapToDouble(tick -> Type.NOTE.widthOf(figure(tick)))
        .max()
        .orElse(0);
  }
}
