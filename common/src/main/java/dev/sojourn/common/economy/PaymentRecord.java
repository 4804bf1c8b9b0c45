package dev.sojourn.common.economy;

import dev.sojourn.common.storage.RecordKind;
import java.util.UUID;

/**
 * A payment to or from an external economy, stored until it is spent or the player has it.
 *
 * @param price true for what the player pays, false for a reward
 */
record PaymentRecord(
    UUID player, String name, long amount, String purpose, boolean price, Stage stage) {
  static final RecordKind<PaymentRecord> KIND = RecordKind.json("payment", PaymentRecord.class);

  enum Stage {
    /** The economy is being asked for the money, and may or may not have taken it. */
    WITHDRAWING,
    /** The money is the player's, and is not in their account. */
    OWED,
    /** The economy is being given the money, and may or may not have paid it. */
    DEPOSITING
  }

  PaymentRecord at(Stage next) {
    return new PaymentRecord(player, name, amount, purpose, price, next);
  }

  /** Names the payment in the log. */
  String describe() {
    return "%d coins of %s (%s) for %s".formatted(amount, name, player, purpose);
  }
}
