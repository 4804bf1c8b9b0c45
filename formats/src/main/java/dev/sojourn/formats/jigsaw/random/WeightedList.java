package dev.sojourn.formats.jigsaw.random;

import dev.sojourn.formats.document.ConfigNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A list of choices, each with a probability in proportion to its weight. */
public record WeightedList<T>(List<Choice<T>> choices) {
  /** Low enough that the weights in a file of the largest size cannot overflow their sum. */
  private static final int MAX_WEIGHT = 10_000;

  /** One choice; its weight is positive. */
  public record Choice<T>(T value, int weight) {}

  public WeightedList {
    choices = List.copyOf(choices);
  }

  /**
   * Reads a list of {@code {data, weight}} with at least one choice. A weight of 0 drops its
   * choice.
   */
  public static <T> WeightedList<T> read(ConfigNode list, Function<ConfigNode, T> reader) {
    List<Choice<T>> choices =
        list
            .list(item ->
                new Choice<>(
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

  public boolean isEmpty() {
    return choices.isEmpty();
  }

  public List<T> values() {
    return choices.stream().map(Choice::value).toList();
  }

  /** Draws one number. There must be a choice. */
  public T pick(VanillaRandom random) {
    int left = random.nextInt(choices.stream().mapToInt(Choice::weight).sum());
    int index = 0;
    while (left >= choices.get(index).weight()) {
      left -= choices.get(index++).weight();
    }
    return choices.get(index).value();
  }

  /** Every choice as often as its weight, shuffled. */
  public List<T> shuffled(VanillaRandom random) {
    List<T> repeated = new ArrayList<>();
    for (Choice<T> choice : choices) {
      repeated.addAll(Collections.nCopies(choice.weight(), choice.value()));
    }
    return random.shuffled(repeated);
  }
}
