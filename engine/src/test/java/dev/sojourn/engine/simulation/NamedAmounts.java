package dev.sojourn.engine.simulation;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Amounts by name: coins, knowledge, items by material, or how often things have happened. */
record NamedAmounts(SortedMap<String, Long> amounts) {
  static final NamedAmounts NONE = new NamedAmounts(Collections.emptySortedMap());
  static final String COINS = "coins";
  static final String KNOWLEDGE = "knowledge";
  static final String COMMANDS = "commands";

  static NamedAmounts of(String name, long amount) {
    return NONE.and(name, amount);
  }

  static NamedAmounts coins(long amount) {
    return of(COINS, amount);
  }

  static boolean isItem(String name) {
    return name.startsWith("minecraft:");
  }

  long get(String name) {
    return amounts.getOrDefault(name, 0L);
  }

  long items() {
    return amounts.keySet().stream().filter(NamedAmounts::isItem).mapToLong(this::get).sum();
  }

  NamedAmounts and(String name, long amount) {
    SortedMap<String, Long> sum = new TreeMap<>(amounts);
    add(sum, name, amount);
    return new NamedAmounts(sum);
  }

  NamedAmounts plus(NamedAmounts other) {
    return plus(other, 1);
  }

  NamedAmounts minus(NamedAmounts other) {
    return plus(other, -1);
  }

  NamedAmounts times(long factor) {
    return NONE.plus(this, factor);
  }

  @Override
  public String toString() {
    return amounts.toString();
  }

  private NamedAmounts plus(NamedAmounts other, long factor) {
    SortedMap<String, Long> sum = new TreeMap<>(amounts);
    other.amounts.forEach((name, amount) -> add(sum, name, amount * factor));
    return new NamedAmounts(sum);
  }

  private static void add(Map<String, Long> sum, String name, long amount) {
    sum.merge(name, amount, Long::sum);
    sum.remove(name, 0L);
  }
}
