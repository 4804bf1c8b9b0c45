package dev.sojourn.gameplay.reward;

import dev.sojourn.common.storage.RecordKind;
import java.time.Duration;
import java.time.Instant;

/**
 * A reward granted to a player, stored under its key. Once delivered, it stays as the receipt that
 * stops the same key from paying again, until it is moved into {@link RewardReceiptArchive}.
 *
 * @param waiting what the player has not been handed yet
 */
record GrantedReward(Reward waiting, Instant granted) {
  static final RecordKind<GrantedReward> KIND =
      RecordKind.json("reward", GrantedReward.class, ItemUpgrades.TO_COMPONENTS);

  private static final Duration RECEIPT_LIFE = Duration.ofDays(90);

  boolean isReceipt() {
    return waiting.isEmpty();
  }

  boolean isOldReceipt(Instant now) {
    return isReceipt() && granted.plus(RECEIPT_LIFE).isBefore(now);
  }
}
