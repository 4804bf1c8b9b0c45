package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Admission;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Entrance;
import java.util.Optional;
import java.util.UUID;

/**
 * Players whose keys are equal are matched into the same run.
 *
 * @param party empty where anyone may join
 */
record Lobby(String dungeon, Entrance entrance, Optional<UUID> party) {
  static Lobby of(Booking booking, Definition dungeon) {
    boolean anyone = booking.admission() == Admission.SHARED || dungeon.isOpenToStrangers();
    return new Lobby(
        booking.dungeon(),
        booking.entrance(),
        anyone ? Optional.empty() : Optional.of(booking.party()));
  }
}
