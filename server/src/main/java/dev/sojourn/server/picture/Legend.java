package dev.sojourn.server.picture;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column beside a map that says what its colours and signs mean. */
public final class Legend {
  private static final int LINE = 23;
  private static final int INDENT = 24;
  private static final int GAP = 20;

  private record Line(@Nullable Symbol symbol, String text, Type type, String figure) {
    double indent() {
      return symbol == null ? 0 : INDENT;
    }
  }

  private final List<Line> lines = new ArrayList<>();

  public Legend heading(String text) {
    if (!lines.isEmpty()) {
      note("");
    }
    lines.add(new Line(null, text, Type.HEADING, ""));
    return this;
  }

  public Legend entry(Symbol symbol, String text) {
    return entry(symbol, text, "");
  }

  /** An entry with a figure, such as a count, at the right. */
  public Legend entry(Symbol symbol, String text, String figure) {
    lines.add(new Line(symbol, text, Type.BODY, figure));
    return this;
  }

  /** An entry with no symbol. */
  public Legend fact(String text, String figure) {
    lines.add(new Line(null, text, Type.BODY, figure));
    return this;
  }

  public Legend note(String text) {
    lines.add(new Line(null, text, Type.NOTE, ""));
    return this;
  }

  public int width() {
    return (int)
        lines.stream()
            .mapToDouble(line ->
                line.indent() + line.type.widthOf(line.text) + GAP + Type.NOTE.widthOf(line.figure))
            .max()
            .orElse(0);
  }

  public int height() {
    return lines.size() * LINE;
  }

  public void draw(Canvas canvas, int left, int top) {
    int right = left + width();
    int y = top + 8;
    for (Line line : lines) {
      if (line.symbol != null) {
        line.symbol.draw(canvas, left + 7, y);
      }
      canvas.text(line.text, left + line.indent(), y, line.type);
      canvas.text(line.figure, right - Type.NOTE.widthOf(line.figure), y, Type.NOTE);
      y += LINE;
    }
  }
}
