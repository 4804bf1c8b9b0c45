package dev.sojourn.core.loot;

import dev.sojourn.core.platform.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** A loot table: a list of pools, each of which is drawn from a number of times. */
public final class LootTable {
  static final LootTable EMPTY = new LootTable(List.of(), Touch.NONE);

  /**
   * A set of entries, of which each draw picks one by weight.
   *
   * @param entry is expanded anew for each draw
   */
  record Pool(Amount rolls, Predicate<RandomGenerator> condition, Entry entry, Touch touch) {}

  private final List<Pool> pools;
  private final Touch touch;

  LootTable(List<Pool> pools, Touch touch) {
    this.pools = List.copyOf(pools);
    this.touch = touch;
  }

  /** Rolls the table. The same random sequence gives the same items. */
  public List<Item> roll(RandomGenerator random) {
    return roll(new Roll(random));
  }

  List<Item> roll(Roll roll) {
    RandomGenerator random = roll.random();
    List<Item> items = new ArrayList<>();
    for (Pool pool : pools) {
      int draws = pool.condition().test(random) ? pool.rolls().whole(random) : 0;
      for (int draw = 0; draw < draws && roll.spend(); draw++) {
        items.addAll(pool.touch().applyAll(draw(pool.entry().expand(random), roll), random));
      }
    }
    return touch.applyAll(items, random);
  }

  private static List<Item> draw(List<Entry.Choice> choices, Roll roll) {
    return Roll.pick(choices, Entry.Choice::weight, roll.random())
        .map(choice -> choice.items().apply(roll))
        .orElse(List.of());
  }
}
