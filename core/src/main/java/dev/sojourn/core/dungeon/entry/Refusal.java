package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.text.Message;
import java.util.Locale;

/** Why a player was not let in. */
enum Refusal {
  UNKNOWN,
  SPECTATOR,
  FORBIDDEN,
  UNCLEARED,
  TOO_SOON,
  TOO_POOR,
  /** They have enough, and the host's money refused all the same. */
  UNPAID,
  TOO_FEW,
  FULL,
  /** They have no lives left in the run that they would join. */
  SPENT,
  /** The entrance's last run is still being cleared away, or ended as they came. */
  CLOSING,
  UNBUILT,
  UNSAFE,
  NOT_MOVED,
  TIMED_OUT,
  CANCELLED;

  Message message() {
    return Message.of("dungeon.refused." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
