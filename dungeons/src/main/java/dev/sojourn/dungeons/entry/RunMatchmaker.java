package dev.sojourn.dungeons.entry;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds the run that an entry group's next player should join. */
public final class RunMatchmaker {
  private final RunRepository runRepository;
  private final LiveRunRegistry runs;

  public RunMatchmaker(RunRepository runRepository, LiveRunRegistry runs) {
    this.runRepository = runRepository;
    this.runs = runs;
  }

  sealed interface Match {
    record ExistingRun(LiveRun run) implements Match {}

    record NewRun() implements Match {}

    record Refused(EntryRefusal why) implements Match {}
  }

  Match find(EntryGroup entryGroup, DungeonDefinition dungeon) {
    EntryAttempt next = entryGroup.entries().getFirst();
    List<DungeonRun> live = live(entryGroup.matchmakingKey(), dungeon);
    if (!dungeon.isOpenToStrangers()) {
      return live.isEmpty() ? new Match.NewRun() : tryFit(next, live.getFirst(), 1);
    }
    // Prefer a run that has members of their party, then one with room for the whole group.
    return Stream.concat(
            live.stream()
                .filter(run -> hasAnyMember(run, entryGroup.partyMembers()))
                .map(run -> tryFit(next, run, 1)),
            live.stream()
                .filter(DungeonRun::inProgress)
                .map(run -> tryFit(next, run, entryGroup.entries().size())))
        .filter(Match.ExistingRun.class::isInstance)
        .findFirst()
        .orElseGet(Match.NewRun::new);
  }

  /** Whether some of the group's party are already in a run. */
  boolean hasPartyInside(EntryGroup entryGroup, DungeonDefinition dungeon) {
    return live(entryGroup.matchmakingKey(), dungeon).stream()
        .anyMatch(run -> hasAnyMember(run, entryGroup.partyMembers()));
  }

  long activeRuns(DungeonDefinition dungeon) {
    return active(dungeon).count();
  }

  private List<DungeonRun> live(MatchmakingKey matchmakingKey, DungeonDefinition dungeon) {
    return active(dungeon)
        .filter(run -> MatchmakingKey.of(run.booking(), dungeon).equals(matchmakingKey))
        .toList();
  }

  private Stream<DungeonRun> active(DungeonDefinition dungeon) {
    return runRepository.all().stream()
        .filter(run -> run.active() && run.booking().dungeon().equals(dungeon.id()));
  }

  private Match tryFit(EntryAttempt entry, DungeonRun session, int places) {
    LiveRun run = runs.of(session).orElseThrow();
    if (run.livesLeft(session, entry.player().id()).filter(lives -> lives == 0).isPresent()) {
      return new Match.Refused(EntryRefusal.SPENT);
    }
    return session.members().size() + places > entry.requirements().maxPlayers()
        ? new Match.Refused(EntryRefusal.FULL)
        : new Match.ExistingRun(run);
  }

  private static boolean hasAnyMember(DungeonRun run, Set<UUID> players) {
    return players.stream().anyMatch(run.members()::containsKey);
  }
}
