package dev.sojourn.server.worldmap;

import dev.sojourn.server.drawing.MapAxis;
import dev.sojourn.server.drawing.MapAxis.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Divides a world into the square cells of its map. Long empty stretches are cut out, so that one
 * far outpost does not shrink the rest to a speck.
 *
 * @param step the side of a cell in blocks, which divides a chunk or is a number of whole chunks
 * @param zoom the side of a cell in pixels
 */
record WorldMapGrid(MapAxis east, MapAxis south, int step, int zoom) {
  private static final int MAX_CELLS = 1200;
  private static final int MAX_ZOOM = 4;
  private static final int MAX_CUTS = 8;
  private static final int MIN_CUT = 256;

  /** Takes each x and each z that a chunk has, once and in order. */
  static WorldMapGrid over(IntStream chunkXs, IntStream chunkZs) {
    List<Span> across = cut(occupiedSpans(chunkXs));
    List<Span> down = cut(occupiedSpans(chunkZs));
    int blocks = Math.max(length(across), length(down));
    int step = Math.ceilDiv(blocks, MAX_CELLS);
    step = step > 16 ? Math.ceilDiv(step, 16) * 16 : Integer.highestOneBit(2 * step - 1);
    int zoom = Math.clamp((long) MAX_CELLS * step / blocks, 1, MAX_ZOOM);
    double scale = (double) zoom / step;
    return new WorldMapGrid(
        new MapAxis(align(across, step), scale), new MapAxis(align(down, step), scale), step, zoom);
  }

  int width() {
    return east.length() / zoom;
  }

  int height() {
    return south.length() / zoom;
  }

  /** How many blocks apart a chunk's columns are sampled. */
  int stride() {
    return Math.min(step, 16);
  }

  /** The index of the cell that holds a block; negative if the map does not show it. */
  int cell(int x, int z) {
    double across = east.pixel(x + 0.5);
    double down = south.pixel(z + 0.5);
    return Double.isNaN(across + down) ? -1 : cellAtPixel((int) across, (int) down);
  }

  int cellAtPixel(int across, int down) {
    return down / zoom * width() + across / zoom;
  }

  private static List<Span> occupiedSpans(IntStream chunks) {
    List<Span> occupied = new ArrayList<>();
    chunks.forEach(chunk -> append(occupied, new Span(chunk * 16, chunk * 16 + 16)));
    return occupied.isEmpty() ? List.of(new Span(0, 16)) : occupied;
  }

  /** Merges the spans, except across the widest gaps that are large compared with the land. */
  private static List<Span> cut(List<Span> occupied) {
    int least = Math.max(MIN_CUT, length(occupied) / 3);
    List<Span> gaps =
        IntStream.range(1, occupied.size())
            .mapToObj(index -> new Span(occupied.get(index - 1).to(), occupied.get(index).from()))
            .filter(gap -> gap.length() > least)
            .sorted(Comparator.comparingInt(Span::length).reversed())
            .limit(MAX_CUTS)
            .sorted(Comparator.comparingInt(Span::from))
            .toList();
    List<Span> kept = new ArrayList<>();
    int from = occupied.getFirst().from();
    for (Span gap : gaps) {
      kept.add(new Span(from, gap.from()));
      from = gap.to();
    }
    kept.add(new Span(from, occupied.getLast().to()));
    return kept;
  }

  private static List<Span> align(List<Span> spans, int step) {
    List<Span> aligned = new ArrayList<>();
    for (Span span : spans) {
      int from = Math.floorDiv(span.from(), step) * step;
      append(aligned, new Span(from, Math.ceilDiv(span.to(), step) * step));
    }
    return aligned;
  }

  /** Adds a span at the end, as part of the last one if they touch. */
  private static void append(List<Span> spans, Span next) {
    boolean touches = !spans.isEmpty() && spans.getLast().to() >= next.from();
    spans.add(touches ? new Span(spans.removeLast().from(), next.to()) : next);
  }

  private static int length(List<Span> spans) {
    return spans.stream().mapToInt(Span::length).sum();
  }
}
