package dev.sojourn.server.drawing;

/**
 * A style of text.
 *
 * @param size the height of a capital, in pixels
 * @param weight the width of the pen, in pixels
 */
public record MapTextStyle(double size, double weight, int rgb) {
  public static final MapTextStyle TITLE = new MapTextStyle(18, 2.4, MapColours.TEXT);
  public static final MapTextStyle HEADING = new MapTextStyle(11, 1.7, MapColours.TEXT);
  public static final MapTextStyle BODY = new MapTextStyle(11, 1.25, MapColours.TEXT);
  public static final MapTextStyle NOTE = new MapTextStyle(10, 1.15, MapColours.FAINT_TEXT);

  /** In pixels. */
  public double widthOf(String text) {
    return StrokeFont.strokes(text).getBounds2D().getMaxX() * scale();
  }

  double scale() {
    return size / StrokeFont.CAP_HEIGHT;
  }
}
