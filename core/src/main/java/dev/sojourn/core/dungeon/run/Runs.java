package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Holds and ticks the runs whose layouts are in the world, which includes every active run. A run
 * is removed once it has ended and nobody is left inside, so offline members do not keep its slot.
 */
public final class Runs implements Handle {
  private final Sessions sessions;
  private final Attendance attendance;
  private final Map<UUID, Standing> standing = new LinkedHashMap<>();

  public Runs(Sessions sessions, Attendance attendance) {
    this.sessions = sessions;
    this.attendance = attendance;
  }

  /** Takes ownership of the run's layout and its projections, which are ticked in this order. */
  public void add(Run run, List<Projection> projections) {
    standing.put(run.id(), new Standing(run, List.copyOf(projections)));
  }

  /** The live run for a stored run, if that is active. */
  public Optional<Run> of(Session session) {
    return Optional.ofNullable(session.active() ? standing.get(session.id()) : null)
        .map(Standing::run);
  }

  /** The active run that a player is a member of. */
  public Optional<Run> of(Player player) {
    return sessions.of(player.id()).flatMap(this::of);
  }

  /** Where the members of an active run respawn. */
  public Location revivalPoint(Run run) {
    return sessions.find(run.id()).orElseThrow().revivalPoint();
  }

  public void tick() {
    for (Standing next : List.copyOf(standing.values())) {
      UUID id = next.run().id();
      if (sessions.find(id).filter(this::needsGround).isEmpty()) {
        standing.remove(id);
        next.close();
        continue;
      }
      for (Projection projection : next.projections()) {
        // Looked up for each, since the one before may have changed it.
        sessions.find(id).ifPresent(session -> tick(projection, session));
      }
    }
  }

  @Override
  public void close() {
    standing.values().forEach(Standing::close);
    standing.clear();
  }

  private boolean needsGround(Session session) {
    return session.active() || !attendance.present(session).isEmpty();
  }

  private void tick(Projection projection, Session session) {
    Guard.run("A dungeon run's tick", () -> projection.tick(session, attendance.present(session)));
  }

  private record Standing(Run run, List<Projection> projections) {
    void close() {
      Handles all = new Handles();
      all.add(run.building());
      projections.forEach(all::add);
      all.close();
    }
  }
}
