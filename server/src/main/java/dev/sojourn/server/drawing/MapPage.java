package dev.sojourn.server.drawing;

import dev.sojourn.server.drawing.MapAxis.Span;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.function.IntBinaryOperator;

/**
 * A page with a title, a map with north up and block coordinates along its edges, and a legend.
 * Draw the map through {@link #paint} and {@link #mark}, or on the {@link #canvas} at {@link #x}
 * and {@link #y}.
 */
public final class MapPage {
  private static final int MARGIN = 28;
  private static final int TOP = 92;
  private static final int BOTTOM = 60;
  private static final int TICK = 5;
  private static final int TICK_SPACING = 90;

  private final MapAxis east;
  private final MapAxis south;
  private final int left;
  private final ImageCanvas canvas;

  public MapPage(String title, String subtitle, MapAxis east, MapAxis south, MapLegend legend) {
    this.east = east;
    this.south = south;
    this.left = MARGIN + (int) widestLabel(south) + 2 * TICK;
    int legendLeft = left + east.length() + MARGIN;
    double headings =
        left + Math.max(MapTextStyle.TITLE.widthOf(title), MapTextStyle.NOTE.widthOf(subtitle));
    this.canvas =
        new ImageCanvas(
            (int) Math.max(legendLeft + legend.width(), headings) + MARGIN,
            TOP + Math.max(south.length(), legend.height()) + BOTTOM);
    canvas.text(title, left, 36, MapTextStyle.TITLE);
    canvas.text(subtitle, left, 66, MapTextStyle.NOTE);
    legend.draw(canvas, legendLeft, TOP);
    for (Span across : east.spans()) {
      for (Span down : south.spans()) {
        canvas.fill(panel(across, down), MapColours.BLANK, 1);
      }
    }
    drawCoordinates();
  }

  /** A whole number as pictures write it, such as 12,000. */
  public static String formatNumber(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public ImageCanvas canvas() {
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
  public void mark(int blockX, int blockZ, MapSymbol symbol) {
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
      double half = MapTextStyle.NOTE.widthOf(formatNumber(tick)) / 2;
      if (x - half > taken) {
        canvas.stroke(
            new Line2D.Double(x, bottom + 1, x, bottom + TICK), 1, MapColours.FAINT_TEXT, 1);
        canvas.text(formatNumber(tick), x - half, bottom + 17, MapTextStyle.NOTE);
        taken = x + half + 2 * TICK;
      }
    }
    taken = 0;
    for (int tick : south.ticks(TICK_SPACING)) {
      double y = Math.floor(y(tick)) + 0.5;
      if (y > taken) {
        canvas.stroke(new Line2D.Double(left - TICK, y, left - 1, y), 1, MapColours.FAINT_TEXT, 1);
        canvas.text(
            formatNumber(tick),
            left - 2 * TICK - MapTextStyle.NOTE.widthOf(formatNumber(tick)),
            y,
            MapTextStyle.NOTE);
        taken = y + MapTextStyle.NOTE.size() + TICK;
      }
    }
    boolean isCut = east.spans().size() + south.spans().size() > 2;
    String axes = "x across, z down, in blocks" + (isCut ? "; empty land is cut out" : "");
    canvas.text(axes, left, bottom + 40, MapTextStyle.NOTE);
  }

  private static double widestLabel(MapAxis axis) {
    return axis.ticks(TICK_SPACING).stream()
        .mapToDouble(tick -> MapTextStyle.NOTE.widthOf(formatNumber(tick)))
        .max()
        .orElse(0);
  }
}
