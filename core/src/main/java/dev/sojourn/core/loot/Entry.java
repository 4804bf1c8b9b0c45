package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** An entry of a pool. */
interface Entry {
  Entry NONE = random -> List.of();

  /** One outcome of a draw. */
  record Choice(int weight, Function<Roll, List<Item>> items) {}

  /** The outcomes that it adds to one draw; none if its conditions fail. */
  List<Choice> expand(RandomGenerator random);

  /** The same outcomes, with a loot function applied to the items of each. */
  default Entry then(Touch touch) {
    return random ->
        expand(random).stream()
            .map(choice ->
                new Choice(
                    choice.weight(),
                    roll -> touch.applyAll(choice.items().apply(roll), roll.random())))
            .toList();
  }

  static Entry all(List<Entry> entries) {
    return random -> entries.stream().flatMap(entry -> entry.expand(random).stream()).toList();
  }

  /** Expands to the first of the entries that has an outcome. */
  static Entry first(List<Entry> entries) {
    return random ->
        entries.stream()
            .map(entry -> entry.expand(random))
            .filter(own -> !own.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  /** Expands to all the entries before the first that has no outcome. */
  static Entry leading(List<Entry> entries) {
    return random ->
        entries.stream()
            .map(entry -> entry.expand(random))
            .takeWhile(own -> !own.isEmpty())
            .flatMap(List::stream)
            .toList();
  }
}
