package dev.sojourn.formats.jigsaw.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A list of choices, each with a probability in proportion to its weight. */
public record WeightedList<T>(List<Choice<T>> choices) {
  /** One choice; its weight is positive. */
  public record Choice<T>(T value, int weight) {}

  public WeightedList {
    choices = List.copyOf(choices);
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
