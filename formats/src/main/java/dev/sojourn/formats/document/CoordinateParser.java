package dev.sojourn.formats.document;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A point written as {@code [1, 2, 3]}, as {@code {x: 1, y: 2, z: 3}} or as {@code "1 2 3"}. */
final class CoordinateParser {
  /** Twice the world's half-width, so that sums of a few points stay far from overflow. */
  private static final int LIMIT = 60_000_000;

  private CoordinateParser() {}

  static Optional<List<Integer>> read(ConfigNode node, List<String> axes) {
    if (node.isSection()) {
      return Optional.of(axes.stream().map(node::get).map(CoordinateParser::axis).toList());
    }
    Optional<List<Integer>> point =
        node.isList()
            ? node.list(CoordinateParser::axis).optional()
            : node.string().map(CoordinateParser::split).optional();
    if (point.isPresent() && point.get().size() != axes.size()) {
      node.error(
          "Expected %d numbers, %s, but found %d."
              .formatted(axes.size(), axes, point.get().size()));
      return Optional.empty();
    }
    return point;
  }

  private static int axis(ConfigNode node) {
    return node.integer(-LIMIT, LIMIT).required();
  }

  private static List<Integer> split(String text) {
    NumberRange range = NumberRange.whole(-LIMIT, LIMIT);
    return Arrays.stream(text.strip().split("[,\\s]+", -1))
        .map(word -> range.require(word).intValue())
        .toList();
  }
}
