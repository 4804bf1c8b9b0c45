package dev.sojourn.server.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels to draw on, with y down. Colours are {@code 0xRRGGBB}, and opacity is from 0 to 1. */
public final class ImageCanvas {
  static {
    // Otherwise Java would connect to any display that the environment names, and fail without it.
    System.setProperty("java.awt.headless", "true");
  }

  private final BufferedImage image;
  private final Graphics2D graphics;

  public ImageCanvas(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    fill(new Rectangle2D.Double(0, 0, width, height), MapColours.BACKGROUND, 1);
  }

  public void pixel(int x, int y, int rgb) {
    image.setRGB(x, y, rgb);
  }

  public void fill(Shape shape, int rgb, double opacity) {
    setColour(rgb, opacity);
    graphics.fill(shape);
  }

  public void stroke(Shape shape, double width, int rgb, double opacity) {
    setColour(rgb, opacity);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  /** Writes a line that starts at {@code x}, with its capitals centred on {@code y}. */
  public void text(String text, double x, double y, MapTextStyle style) {
    stroke(place(text, x, y, style), style.weight(), style.rgb(), 1);
  }

  /** Writes a line centred on a pixel, with a dark edge that shows on any ground. */
  public void label(String text, double x, double y, MapTextStyle style) {
    Shape strokes = place(text, x - style.widthOf(text) / 2, y, style);
    stroke(strokes, style.weight() + 3, MapColours.BACKGROUND, 0.8);
    stroke(strokes, style.weight(), style.rgb(), 1);
  }

  public byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static Shape place(String text, double x, double y, MapTextStyle style) {
    // Half a pixel down, so that level strokes lie on a row of pixels and not between two.
    double top = Math.floor(y - style.size() / 2) + 0.5;
    return new AffineTransform(style.scale(), 0, 0, style.scale(), x, top)
        .createTransformedShape(StrokeFont.strokes(text));
  }

  private void setColour(int rgb, double opacity) {
    graphics.setColor(new Color((int) Math.round(opacity * 255) << 24 | (rgb & 0xffffff), true));
  }
}
