package dev.sojourn.core.reward;

import dev.sojourn.core.storage.Kind;
import java.time.Duration;
import java.time.Instant;

/**
 * A reward granted to a player, stored under its key. Once delivered, it stays as the receipt that
 * stops the same key from paying again, until it is moved into {@link OldReceipts}.
 *
 * @param waiting what the player has not been handed yet
 */
record Parcel(Reward waiting, Instant granted) {
  static final Kind<Parcel> KIND = Kind.json("reward", Parcel.class);

  private static final Duration RECEIPT_LIFE = Duration.ofDays(90);

  boolean isReceipt() {
    return waiting.isEmpty();
  }

  boolean isOldReceipt(Instant now) {
    return isReceipt() && granted.plus(RECEIPT_LIFE).isBefore(now);
  }
}
