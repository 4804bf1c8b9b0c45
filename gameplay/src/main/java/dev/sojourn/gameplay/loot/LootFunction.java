package dev.sojourn.gameplay.loot;

import dev.sojourn.platform.Item;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The game's item function: a change to a stack that has been drawn. */
interface LootFunction {
  LootFunction NONE = (item, random) -> Optional.of(item);

  /** Returns the changed stack, or empty if nothing is left of it. */
  Optional<Item> apply(Item item, RandomGenerator random);

  default List<Item> applyAll(List<Item> items, RandomGenerator random) {
    return items.stream().flatMap(item -> apply(item, random).stream()).toList();
  }

  static LootFunction sequence(List<LootFunction> functions) {
    return (item, random) -> {
      Optional<Item> result = Optional.of(item);
      for (LootFunction function : functions) {
        result = result.flatMap(stack -> function.apply(stack, random));
      }
      return result;
    };
  }
}
