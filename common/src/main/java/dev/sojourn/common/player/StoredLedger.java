package dev.sojourn.common.player;

import dev.sojourn.common.storage.RecordKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The database's copy of an {@link ItemLedger}. To keep it small, what a host save is seen to hold
 * is subtracted from both copies. That starts a new generation.
 *
 * @param items what has been given to the player, less what has been taken and what is settled
 * @param settled what was subtracted to start each of the last generations, oldest first
 */
record StoredLedger(long generation, ItemTally items, List<ItemTally> settled) {
  static final RecordKind<StoredLedger> KIND = RecordKind.json("item_ledger", StoredLedger.class);
  static final StoredLedger EMPTY = new StoredLedger(0, ItemTally.EMPTY, List.of());

  /**
   * One would do for a host that only loads what is on its disk. The others are for one that loads
   * a returning player from a cache, which a crash then loses.
   */
  private static final int GENERATIONS_KEPT = 3;

  StoredLedger {
    settled = List.copyOf(settled);
  }

  StoredLedger plus(ItemTally change) {
    return new StoredLedger(generation, items.plus(change), settled);
  }

  /** The next generation, once a host save of this one is known to hold {@code saved}. */
  StoredLedger settle(ItemTally saved) {
    return new StoredLedger(
        generation + 1,
        items.minus(saved),
        Stream.concat(settled.stream(), Stream.of(saved))
            .skip(Math.max(0, settled.size() + 1 - GENERATIONS_KEPT))
            .toList());
  }

  /** All that has been settled since that generation; empty if it is too old, or a later one. */
  Optional<ItemTally> settledSince(long earlier) {
    long skipped = settled.size() - (generation - earlier);
    return skipped < 0 || earlier > generation
        ? Optional.empty()
        : Optional.of(settled.stream().skip(skipped).reduce(ItemTally.EMPTY, ItemTally::plus));
  }
}
