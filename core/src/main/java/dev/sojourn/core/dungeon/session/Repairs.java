package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.dungeon.definition.Admission;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.storage.Owner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Settles stored records that contradict one another. A record that cannot be used is set aside
 * whole; none is discarded.
 */
final class Repairs {
  private static final Logger LOG = LoggerFactory.getLogger(Repairs.class);
  private static final Comparator<Session> NEWEST_FIRST =
      Comparator.comparingLong((Session session) -> session.timeline().startedAt())
          .reversed()
          .thenComparing(Session::id);

  private final Journal journal;

  Repairs(Journal journal) {
    this.journal = journal;
  }

  List<Allocation> allocations(Map<String, Allocation> stored) {
    List<Allocation> sound = new ArrayList<>();
    new TreeMap<>(stored)
        .forEach((id, next) -> {
          if (!id.equals(next.id())) {
            setAside(Allocation.KIND, id, next, "it is a record of slot " + next.id());
          } else if (sound.stream().anyMatch(earlier -> clash(earlier, next))) {
            setAside(Allocation.KIND, id, next, "another has its entrance or its ground");
          } else {
            sound.add(next);
          }
        });
    return sound;
  }

  /** The runs that can be resumed, oldest first. */
  List<Session> sessions(Map<String, Session> stored, List<Allocation> kept) {
    List<Session> sound = new ArrayList<>();
    stored.forEach((id, session) -> {
      if (!id.equals(session.id().toString())) {
        setAside(Session.KIND, id, session, "it is a record of run " + session.id());
      } else if (!standsInItsSlot(session, kept)) {
        setAside(Session.KIND, id, session, "its entrance does not have its slot");
      } else {
        sound.add(session);
      }
    });
    sound.sort(NEWEST_FIRST);
    return withOneSeatEach(sound).reversed();
  }

  /** A player who is in several runs stays only in the first of the list. */
  private List<Session> withOneSeatEach(List<Session> sessions) {
    Set<UUID> seated = new HashSet<>();
    List<Session> left = new ArrayList<>();
    for (Session stored : sessions) {
      Session session = stored;
      for (UUID player : stored.members().keySet()) {
        if (!seated.add(player)) {
          LOG.warn("Player {} was taken out of run {}, being in a newer one", player, stored.id());
          session = session.without(player);
        }
      }
      String id = stored.id().toString();
      if (session.members().isEmpty()) {
        setAside(Session.KIND, id, stored, "it has no member of its own");
        continue;
      }
      if (!session.equals(stored)) {
        journal.begin().put(Session.KIND, id, session).submit();
      }
      left.add(session);
    }
    return left;
  }

  /** A run that has ended has no layout, so its slot no longer matters. */
  private static boolean standsInItsSlot(Session session, List<Allocation> kept) {
    Booking booking = session.booking();
    return !session.active()
        || booking.admission() == Admission.PARTY
        || kept.stream()
            .filter(a -> a.serves(booking.dungeon(), booking.entrance()))
            .anyMatch(a -> a.slot().equals(session.plot().slot()));
  }

  private static boolean clash(Allocation one, Allocation other) {
    return one.serves(other.dungeon(), other.entrance()) || one.slot().overlaps(other.slot());
  }

  private <T> void setAside(Kind<T> kind, String id, T record, String reason) {
    journal.setAside(new Key(Owner.SERVER, kind.name(), id), kind.encode().apply(record), reason);
  }
}
