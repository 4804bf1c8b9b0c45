package dev.sojourn.gameplay.reward;

import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/**
 * The hashed keys of the rewards that a player was granted in one month, long ago. It permanently
 * replaces their receipts, so that a login reads one record per month instead of one per reward.
 *
 * @param hashes of the keys, sorted
 */
record RewardReceiptArchive(List<String> hashes) {
  static final RecordKind<RewardReceiptArchive> KIND =
      RecordKind.json("old_receipts", RewardReceiptArchive.class);

  RewardReceiptArchive {
    hashes = List.copyOf(hashes);
  }

  static boolean contains(PlayerData playerData, String key) {
    String hash = hash(key);
    return playerData.all(KIND).values().stream()
        .anyMatch(month -> Collections.binarySearch(month.hashes(), hash) >= 0);
  }

  /** Replaces each of the player's receipts that is old by the hash of its key. */
  static void compact(Commit commit, PlayerData playerData, Instant now) {
    Map<String, TreeSet<String>> byMonth = new TreeMap<>();
    playerData
        .all(GrantedReward.KIND, granted -> granted.isOldReceipt(now))
        .forEach((key, receipt) -> {
          String month = YearMonth.from(receipt.granted().atOffset(ZoneOffset.UTC)).toString();
          byMonth.computeIfAbsent(month, unused -> new TreeSet<>()).add(hash(key));
          playerData.remove(commit, GrantedReward.KIND, key);
        });
    byMonth.forEach((month, hashes) -> {
      playerData.get(KIND, month).ifPresent(earlier -> hashes.addAll(earlier.hashes()));
      playerData.put(commit, KIND, month, new RewardReceiptArchive(List.copyOf(hashes)));
    });
  }

  /** Has 62 bits that vary: among a million keys, a new one matches once in 4 * 10^12 times. */
  private static String hash(String key) {
    UUID digest = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8));
    return Long.toUnsignedString(digest.getLeastSignificantBits(), Character.MAX_RADIX);
  }
}
