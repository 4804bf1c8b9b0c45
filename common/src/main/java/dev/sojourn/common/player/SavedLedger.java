package dev.sojourn.common.player;

import dev.sojourn.common.storage.RecordKind;
import java.util.Map;

/**
 * The copy of an {@link ItemLedger} that is on the player, and so in each of the host's saves.
 *
 * @param generation of the {@link StoredLedger}, never one that is not yet durable
 * @param items what has been put into this very inventory, less what has been taken and what is
 *     settled
 * @param positions how many of the player's positions had been committed
 * @param records by kind, the {@linkplain PlayerDataService#describesState records that describe
 *     the player}
 */
record SavedLedger(long generation, ItemTally items, long positions, Map<String, String> records) {
  static final RecordKind<SavedLedger> KIND = RecordKind.json("saved_ledger", SavedLedger.class);
  static final SavedLedger EMPTY = new SavedLedger(0, ItemTally.EMPTY, 0, Map.of());

  SavedLedger {
    records = Map.copyOf(records);
  }
}
