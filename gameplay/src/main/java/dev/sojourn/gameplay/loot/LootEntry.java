package dev.sojourn.gameplay.loot;

import dev.sojourn.platform.Item;
import java.util.List;
import java.util.random.RandomGenerator;

/** An entry of a pool. */
interface LootEntry {
  LootEntry NONE = random -> List.of();

  /** What an outcome gives: its own items, or those of a nested table. */
  interface ItemSource {
    List<Item> draw(LootRollContext roll);
  }

  /** One outcome of a draw. */
  record Choice(int weight, ItemSource items) {}

  /** The outcomes that it adds to one draw; none if its conditions fail. */
  List<Choice> expand(RandomGenerator random);

  /** The same outcomes, with a loot function applied to the items of each. */
  default LootEntry withFunction(LootFunction function) {
    return random ->
        expand(random).stream()
            .map(choice ->
                new Choice(
                    choice.weight(),
                    roll -> function.applyAll(choice.items().draw(roll), roll.random())))
            .toList();
  }

  static LootEntry all(List<LootEntry> entries) {
    return random -> entries.stream().flatMap(entry -> entry.expand(random).stream()).toList();
  }

  /** Expands to the first of the entries that has an outcome. */
  static LootEntry alternatives(List<LootEntry> entries) {
    return random ->
        entries.stream()
            .map(entry -> entry.expand(random))
            .filter(own -> !own.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  /** Expands to all the entries before the first that has no outcome. */
  static LootEntry sequence(List<LootEntry> entries) {
    return random ->
        entries.stream()
            .map(entry -> entry.expand(random))
            .takeWhile(own -> !own.isEmpty())
            .flatMap(List::stream)
            .toList();
  }
}
