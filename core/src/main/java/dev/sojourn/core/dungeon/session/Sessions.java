package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Holds the stored runs. Every change goes through here, to keep the invariants: a player is in one
 * run at most, a run has a member, an ending is final, and every member's activity is claimed.
 */
public final class Sessions implements Handle {
  private final Journal journal;
  private final GameTime time;
  private final Activities activities;
  private final Map<UUID, Session> byId = new LinkedHashMap<>();
  private final Map<UUID, Seat> seats = new HashMap<>();

  Sessions(Journal journal, GameTime time, Activities activities, Collection<Session> stored) {
    this.journal = journal;
    this.time = time;
    this.activities = activities;
    for (Session session : stored) {
      byId.put(session.id(), session);
      session.members().keySet().forEach(player -> seat(player, session.id()));
    }
  }

  public Optional<Session> find(UUID id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The run that a player is a member of. */
  public Optional<Session> of(UUID player) {
    return Optional.ofNullable(seats.get(player)).flatMap(seat -> find(seat.session()));
  }

  /** A snapshot, the oldest first. */
  public List<Session> all() {
    return List.copyOf(byId.values());
  }

  /** Applies a change to a run and commits the result. Does nothing if the run no longer exists. */
  public void change(UUID id, Consumer<Change> rule) {
    find(id).ifPresent(session -> apply(session, rule));
  }

  /** Like {@link #change}, for a new run. The change must add a member. */
  public void open(Session session, Consumer<Change> rule) {
    require(!byId.containsKey(session.id()) && session.members().isEmpty(), session, "is not new");
    apply(session, rule);
  }

  /** Releases the members' activity claims. Nothing that is stored changes. */
  @Override
  public void close() {
    seats.values().forEach(seat -> seat.claim().close());
  }

  private void apply(Session before, Consumer<Change> rule) {
    Change change = new Change(before, journal.begin(), time.now());
    rule.accept(change);
    Session after = change.session();
    UUID id = before.id();
    require(find(id).orElse(before).equals(before), before, "was changed inside a change");
    require(before.active() || before.ending().equals(after.ending()), before, "has ended");
    List<UUID> joined = onlyIn(after, before);
    require(joined.stream().noneMatch(seats::containsKey), before, "takes another run's member");

    onlyIn(before, after).forEach(this::unseat);
    joined.forEach(player -> seat(player, id));
    if (after.members().isEmpty()) {
      byId.remove(id);
      change.commit().delete(Session.KIND, id.toString());
    } else {
      byId.put(id, after);
      change.commit().put(Session.KIND, id.toString(), after);
    }
    time.stamp(change.commit()).submit();
  }

  private void seat(UUID player, UUID session) {
    // Another system can hold this player's claim only if its records are faulty. The player stays
    // a member.
    Handle claim =
        activities.claim(player, Activity.DUNGEON) instanceof Activities.Granted granted
            ? granted
            : () -> {};
    seats.put(player, new Seat(session, claim));
  }

  private void unseat(UUID player) {
    Optional.ofNullable(seats.remove(player)).ifPresent(seat -> seat.claim().close());
  }

  private static List<UUID> onlyIn(Session one, Session other) {
    return one.members().keySet().stream().filter(id -> other.member(id).isEmpty()).toList();
  }

  private static void require(boolean invariant, Session session, String otherwise) {
    if (!invariant) {
      throw new IllegalStateException("Run " + session.id() + " " + otherwise);
    }
  }

  private record Seat(UUID session, Handle claim) {}
}
