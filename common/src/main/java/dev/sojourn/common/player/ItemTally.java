package dev.sojourn.common.player;

import dev.sojourn.platform.Item;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A count, above or below zero, for each of some kinds of item. */
record ItemTally(List<Entry> entries) {
  static final ItemTally EMPTY = new ItemTally(List.of());

  /** {@code item} is a stack of one, and {@code count} is never zero. */
  record Entry(Item item, int count) {}

  ItemTally {
    entries = List.copyOf(entries);
  }

  static ItemTally of(Item item, int count) {
    return EMPTY.plus(new ItemTally(List.of(new Entry(item.withCount(1), count))));
  }

  static ItemTally of(List<Item> stacks) {
    return EMPTY.plus(
        new ItemTally(
            stacks.stream().map(stack -> new Entry(stack.withCount(1), stack.count())).toList()));
  }

  ItemTally plus(ItemTally other) {
    return plus(other, 1);
  }

  ItemTally minus(ItemTally other) {
    return plus(other, -1);
  }

  private ItemTally plus(ItemTally other, int sign) {
    Map<Item, Integer> sum = new LinkedHashMap<>();
    entries.forEach(entry -> sum.put(entry.item, entry.count));
    other.entries.forEach(entry -> sum.merge(entry.item, sign * entry.count, Integer::sum));
    return new ItemTally(
        sum.entrySet().stream()
            .filter(kind -> kind.getValue() != 0)
            .map(kind -> new Entry(kind.getKey(), kind.getValue()))
            .toList());
  }
}
