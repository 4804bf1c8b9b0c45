package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.jigsaw.random.WeightedList;
import java.util.List;
import java.util.function.Function;

/** Reads weighted lists. */
final class WeightedListReader {
  /** Low enough that the weights in a file of the largest size cannot overflow their sum. */
  private static final int MAX_WEIGHT = 10_000;

  private WeightedListReader() {}

  /** A list of {@code {data, weight}} with at least one choice. A weight of 0 drops its choice. */
  static <T> WeightedList<T> of(ConfigNode list, Function<ConfigNode, T> reader) {
    List<WeightedList.Choice<T>> choices =
        list
            .list(item ->
                new WeightedList.Choice<>(
                    reader.apply(item.get("data")),
                    item.get("weight").integer(0, MAX_WEIGHT).or(1)))
            .or(List.of())
            .stream()
            .filter(choice -> choice.weight() > 0)
            .toList();
    if (choices.isEmpty()) {
      list.error("Expected a list with at least one choice.");
    }
    return new WeightedList<>(choices);
  }
}
