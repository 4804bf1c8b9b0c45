package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The game's item function: a change to a stack that has been drawn. */
interface Touch {
  Touch NONE = (item, random) -> Optional.of(item);

  /** Returns the changed stack, or empty if nothing is left of it. */
  Optional<Item> apply(Item item, RandomGenerator random);

  default List<Item> applyAll(List<Item> items, RandomGenerator random) {
    return items.stream().flatMap(item -> apply(item, random).stream()).toList();
  }

  static Touch inTurn(List<Touch> touches) {
    return (item, random) -> {
      Optional<Item> result = Optional.of(item);
      for (Touch touch : touches) {
        result = result.flatMap(stack -> touch.apply(stack, random));
      }
      return result;
    };
  }
}
