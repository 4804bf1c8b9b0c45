package dev.sojourn.rtp.teleport;

import dev.sojourn.common.storage.RecordKind;
import java.util.UUID;

/**
 * A payment through an add-on's economy, stored from before the money is taken until it is spent or
 * refunded.
 *
 * @param held true if the money is known to have been taken; false while the economy is being asked
 *     to take it or to give it back
 */
record TeleportPaymentRecord(UUID player, String name, long amount, boolean held) {
  static final RecordKind<TeleportPaymentRecord> KIND =
      RecordKind.json("rtp_fare", TeleportPaymentRecord.class);

  TeleportPaymentRecord held(boolean now) {
    return new TeleportPaymentRecord(player, name, amount, now);
  }
}
