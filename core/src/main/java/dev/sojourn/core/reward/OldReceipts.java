package dev.sojourn.core.reward;

import dev.sojourn.core.player.Account;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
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
record OldReceipts(List<String> hashes) {
  static final Kind<OldReceipts> KIND = Kind.json("old_receipts", OldReceipts.class);

  OldReceipts {
    hashes = List.copyOf(hashes);
  }

  static boolean contain(Account account, String key) {
    String hash = hash(key);
    return account.all(KIND).values().stream()
        .anyMatch(month -> Collections.binarySearch(month.hashes(), hash) >= 0);
  }

  /** Replaces each of the player's receipts that is old by the hash of its key. */
  static void compact(Commit commit, Account account, Instant now) {
    Map<String, TreeSet<String>> byMonth = new TreeMap<>();
    account
        .all(Parcel.KIND, parcel -> parcel.isOldReceipt(now))
        .forEach((key, receipt) -> {
          String month = YearMonth.from(receipt.granted().atOffset(ZoneOffset.UTC)).toString();
          byMonth.computeIfAbsent(month, unused -> new TreeSet<>()).add(hash(key));
          account.remove(commit, Parcel.KIND, key);
        });
    byMonth.forEach((month, hashes) -> {
      account.get(KIND, month).ifPresent(earlier -> hashes.addAll(earlier.hashes()));
      account.put(commit, KIND, month, new OldReceipts(List.copyOf(hashes)));
    });
  }

  /** Has 62 bits that vary: among a million keys, a new one matches once in 4 * 10^12 times. */
  private static String hash(String key) {
    UUID digest = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8));
    return Long.toUnsignedString(digest.getLeastSignificantBits(), Character.MAX_RADIX);
  }
}
