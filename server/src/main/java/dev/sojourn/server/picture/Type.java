package dev.sojourn.server.picture;

/**
 * A style of text.
 *
 * @param size the height of a capital, in pixels
 * @param weight the width of the pen, in pixels
 */
public record Type(double size, double weight, int rgb) {
  public static final Type TITLE = new Type(18, 2.4, Colours.INK);
  public static final Type HEADING = new Type(11, 1.7, Colours.INK);
  public static final Type BODY = new Type(11, 1.25, Colours.INK);
  public static final Type NOTE = new Type(10, 1.15, Colours.FAINT_INK);

  /** In pixels. */
  public double widthOf(String text) {
    return Lettering.strokes(text).getBounds2D().getMaxX() * scale();
  }

  double scale() {
    return size / Lettering.CAP_HEIGHT;
  }
}
