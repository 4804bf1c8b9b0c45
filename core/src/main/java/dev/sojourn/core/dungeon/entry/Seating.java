package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds the run that an entry group's next player should join. */
public final class Seating {
  private final Sessions sessions;
  private final Runs runs;

  public Seating(Sessions sessions, Runs runs) {
    this.sessions = sessions;
    this.runs = runs;
  }

  sealed interface Seat {
    record In(Run run) implements Seat {}

    record InANewRun() implements Seat {}

    record None(Refusal why) implements Seat {}
  }

  Seat find(Band band, Definition dungeon) {
    Entry next = band.entries().getFirst();
    List<Session> live = live(band.lobby(), dungeon);
    if (!dungeon.isOpenToStrangers()) {
      return live.isEmpty() ? new Seat.InANewRun() : seat(next, live.getFirst(), 1);
    }
    // Prefer a run that has members of their party, then one with room for the whole group.
    return Stream.concat(
            live.stream()
                .filter(run -> holdsAny(run, band.company()))
                .map(run -> seat(next, run, 1)),
            live.stream()
                .filter(Session::contested)
                .map(run -> seat(next, run, band.entries().size())))
        .filter(Seat.In.class::isInstance)
        .findFirst()
        .orElseGet(Seat.InANewRun::new);
  }

  /** Whether some of the group's party are already in a run. */
  boolean isExpected(Band band, Definition dungeon) {
    return live(band.lobby(), dungeon).stream().anyMatch(run -> holdsAny(run, band.company()));
  }

  long activeRuns(Definition dungeon) {
    return active(dungeon).count();
  }

  private List<Session> live(Lobby lobby, Definition dungeon) {
    return active(dungeon).filter(run -> Lobby.of(run.booking(), dungeon).equals(lobby)).toList();
  }

  private Stream<Session> active(Definition dungeon) {
    return sessions.all().stream()
        .filter(session -> session.active() && session.booking().dungeon().equals(dungeon.id()));
  }

  private Seat seat(Entry entry, Session session, int places) {
    Run run = runs.of(session).orElseThrow();
    if (run.livesLeft(session, entry.player().id()).filter(lives -> lives == 0).isPresent()) {
      return new Seat.None(Refusal.SPENT);
    }
    return session.members().size() + places > entry.requirements().maxPlayers()
        ? new Seat.None(Refusal.FULL)
        : new Seat.In(run);
  }

  private static boolean holdsAny(Session session, Set<UUID> players) {
    return players.stream().anyMatch(session.members()::containsKey);
  }
}
