package dev.sojourn.server.drawing;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A typeface of pen strokes. Java's own text needs fontconfig and an installed font, and a server
 * often has neither.
 *
 * <p>A line of {@code glyphs.txt} is a character and the points that the pen passes, with y down
 * from the top of a capital. The pen bends towards a point marked {@code ~}, and lifts at {@code
 * |}.
 */
final class StrokeFont {
  static final double CAP_HEIGHT = 14;

  private static final double GAP = 3.3;
  private static final double SPACE = 6;
  private static final Map<Integer, Path2D> GLYPHS = load();

  private StrokeFont() {}

  /**
   * The strokes of a line of text. Accents are dropped, and other scripts become question marks.
   */
  static Path2D strokes(String text) {
    Path2D line = new Path2D.Double();
    double x = 0;
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    for (int character : plain.codePoints().toArray()) {
      if (Character.isWhitespace(character)) {
        x += SPACE;
      } else {
        Path2D glyph =
            Objects.requireNonNull(GLYPHS.getOrDefault(character, GLYPHS.get((int) '?')));
        line.append(glyph.getPathIterator(AffineTransform.getTranslateInstance(x, 0)), false);
        x += glyph.getBounds2D().getMaxX() + GAP;
      }
    }
    return line;
  }

  private static Map<Integer, Path2D> load() {
    try (InputStream file = StrokeFont.class.getResourceAsStream("/sojourn/picture/glyphs.txt")) {
      Map<Integer, Path2D> glyphs = new HashMap<>();
      new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.US_ASCII)
          .lines()
          .forEach(line -> glyphs.put(line.codePointAt(0), trace(line.substring(2))));
      return Map.copyOf(glyphs);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path2D trace(String strokes) {
    Path2D glyph = new Path2D.Double();
    for (String stroke : strokes.split(" \\| ", -1)) {
      List<String> steps = List.of(stroke.split(" ", -1));
      glyph.moveTo(point(steps.getFirst()).getX(), point(steps.getFirst()).getY());
      for (int step = 1; step < steps.size(); step++) {
        Point2D next = point(steps.get(step));
        if (steps.get(step).startsWith("~")) {
          Point2D end = point(steps.get(++step));
          glyph.quadTo(next.getX(), next.getY(), end.getX(), end.getY());
        } else {
          glyph.lineTo(next.getX(), next.getY());
        }
      }
    }
    return glyph;
  }

  private static Point2D point(String step) {
    String[] parts = step.replace("~", "").split(",", -1);
    return new Point2D.Double(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
  }
}
