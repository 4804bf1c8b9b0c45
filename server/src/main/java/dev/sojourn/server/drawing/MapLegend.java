package dev.sojourn.server.drawing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The column beside a map that says what its colours and signs mean. */
public final class MapLegend {
  private static final int LINE = 23;
  private static final int INDENT = 24;
  private static final int GAP = 20;

  private record Line(@Nullable MapSymbol symbol, String text, MapTextStyle style, String figure) {
    double indent() {
      return symbol == null ? 0 : INDENT;
    }

    double width() {
      return indent() + style.widthOf(text) + GAP + MapTextStyle.NOTE.widthOf(figure);
    }
  }

  private final List<Line> lines = new ArrayList<>();

  public MapLegend heading(String text) {
    if (!lines.isEmpty()) {
      add(null, "", MapTextStyle.NOTE, "");
    }
    return add(null, text, MapTextStyle.HEADING, "");
  }

  public MapLegend entry(MapSymbol symbol, String text) {
    return add(symbol, text, MapTextStyle.BODY, "");
  }

  /** An entry with a count at the right. */
  public MapLegend entry(MapSymbol symbol, String text, long count) {
    return add(symbol, text, MapTextStyle.BODY, MapPage.formatNumber(count));
  }

  /** An entry with no symbol. */
  public MapLegend fact(String text, long count) {
    return add(null, text, MapTextStyle.BODY, MapPage.formatNumber(count));
  }

  public int width() {
    return (int) lines.stream().mapToDouble(Line::width).max().orElse(0);
  }

  public int height() {
    return lines.size() * LINE;
  }

  public void draw(ImageCanvas canvas, int left, int top) {
    int right = left + width();
    int y = top + 8;
    for (Line line : lines) {
      if (line.symbol != null) {
        line.symbol.draw(canvas, left + 7, y);
      }
      canvas.text(line.text, left + line.indent(), y, line.style);
      canvas.text(
          line.figure, right - MapTextStyle.NOTE.widthOf(line.figure), y, MapTextStyle.NOTE);
      y += LINE;
    }
  }

  private MapLegend add(
      @Nullable MapSymbol symbol, String text, MapTextStyle style, String figure) {
    lines.add(new Line(symbol, text, style, figure));
    return this;
  }
}
