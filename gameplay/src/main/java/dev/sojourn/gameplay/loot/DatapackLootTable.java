package dev.sojourn.gameplay.loot;

import dev.sojourn.platform.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** A loot table: a list of pools, each of which is drawn from a number of times. */
public final class DatapackLootTable {
  static final DatapackLootTable EMPTY = new DatapackLootTable(List.of(), LootFunction.NONE);

  /**
   * A set of entries, of which each draw picks one by weight.
   *
   * @param entry is expanded anew for each draw
   */
  record Pool(
      NumberProvider rolls,
      Predicate<RandomGenerator> condition,
      LootEntry entry,
      LootFunction function) {}

  private final List<Pool> pools;
  private final LootFunction function;

  DatapackLootTable(List<Pool> pools, LootFunction function) {
    this.pools = List.copyOf(pools);
    this.function = function;
  }

  /** Rolls the table. The same random sequence gives the same items. */
  public List<Item> roll(RandomGenerator random) {
    return roll(new LootRollContext(random));
  }

  List<Item> roll(LootRollContext roll) {
    RandomGenerator random = roll.random();
    List<Item> items = new ArrayList<>();
    for (Pool pool : pools) {
      int draws = pool.condition().test(random) ? pool.rolls().nextInt(random) : 0;
      for (int draw = 0; draw < draws && roll.tryDraw(); draw++) {
        items.addAll(pool.function().applyAll(draw(pool.entry().expand(random), roll), random));
      }
    }
    return function.applyAll(items, random);
  }

  private static List<Item> draw(List<LootEntry.Choice> choices, LootRollContext roll) {
    return LootRollContext.pick(choices, LootEntry.Choice::weight, roll.random())
        .map(choice -> choice.items().draw(roll))
        .orElse(List.of());
  }
}
