package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.storage.Kind;
import java.util.UUID;

/**
 * A payment through an add-on's economy, stored from before the money is taken until it is spent or
 * refunded.
 *
 * @param held true if the money is known to have been taken; false while the economy is being asked
 *     to take it or to give it back
 */
record FareRecord(UUID player, String name, long amount, boolean held) {
  static final Kind<FareRecord> KIND = Kind.json("rtp_fare", FareRecord.class);

  FareRecord held(boolean now) {
    return new FareRecord(player, name, amount, now);
  }
}
