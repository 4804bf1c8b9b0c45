package dev.sojourn.server.drawing;

import java.util.ArrayList;
import java.util.List;

/**
 * Lays block coordinates along one side of a map. What lies between two spans is cut out, and
 * leaves a narrow gutter.
 *
 * @param spans in order, and apart
 * @param scale pixels for one block
 */
public record MapAxis(List<Span> spans, double scale) {
  static final int GUTTER = 12;

  public MapAxis {
    spans = List.copyOf(spans);
  }

  /** An axis with nothing cut out. */
  public static MapAxis of(int from, int to, double scale) {
    return new MapAxis(List.of(new Span(from, to)), scale);
  }

  /** In pixels. */
  public int length() {
    return spans.stream().mapToInt(span -> lengthOf(span) + GUTTER).sum() - GUTTER;
  }

  /** How many pixels from the start a coordinate lies; not a number if it is not shown. */
  public double pixel(double block) {
    int start = 0;
    for (Span span : spans) {
      if (block >= span.from() && block <= span.to()) {
        return start + (block - span.from()) * scale;
      }
      start += lengthOf(span) + GUTTER;
    }
    return Double.NaN;
  }

  int lengthOf(Span span) {
    // Subtract an epsilon, so that floating-point error does not round a whole number of pixels up.
    return (int) Math.ceil(span.length() * scale - 1e-6);
  }

  /**
   * Round coordinates, at least {@code leastPixels} apart. A span too short for one gives its
   * start.
   */
  List<Integer> ticks(int leastPixels) {
    int step = 1;
    for (int turn = 0; step * scale < leastPixels; turn++) {
      step = turn % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    List<Integer> ticks = new ArrayList<>();
    for (Span span : spans) {
      int first = Math.ceilDiv(span.from(), step) * step;
      for (int tick = first > span.to() ? span.from() : first; tick <= span.to(); tick += step) {
        ticks.add(tick);
      }
    }
    return ticks;
  }

  /** The blocks along one axis from {@code from} up to, and without, {@code to}. */
  public record Span(int from, int to) {
    public int length() {
      return to - from;
    }
  }
}
