package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Booking;
import dev.sojourn.core.dungeon.session.Slot;
import java.util.random.RandomGenerator;

/** Chooses the layout of a new run. */
public record Seeds(long worldSeed, RandomGenerator random) {
  /** A shared entrance always leads to the same rooms, and a party gets fresh ones. */
  long of(Booking booking, Slot slot) {
    return switch (booking.admission()) {
      case PARTY -> random.nextLong();
      case SHARED -> worldSeed ^ ((long) booking.dungeon().hashCode() << 32) ^ slot.number();
    };
  }
}
