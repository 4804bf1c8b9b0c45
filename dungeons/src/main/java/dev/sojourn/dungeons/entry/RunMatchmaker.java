package dev.sojourn.dungeons.entry;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.Message;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides when each waiting player goes, and into which run. Players with the same matchmaking key
 * enter one at a time, so each sees the run that an earlier one created.
 */
public final class RunMatchmaker {
  /**
   * The limit across all dungeons. Other groups wait in the queue, where they cannot time out. If a
   * rush of players all started at once, each would wait for everyone's layouts to be planned, and
   * they could all time out together.
   */
  private static final int MAX_CONCURRENT_BUILDS = 4;

  private final RunRepository runRepository;
  private final LiveRunRegistry runs;
  private final DungeonRegistry registry;
  private final EntryQueue queue;
  private final EntryPipeline pipeline;

  public RunMatchmaker(
      RunRepository runRepository,
      LiveRunRegistry runs,
      DungeonRegistry registry,
      EntryQueue queue,
      EntryPipeline pipeline) {
    this.runRepository = runRepository;
    this.runs = runs;
    this.registry = registry;
    this.queue = queue;
    this.pipeline = pipeline;
  }

  private sealed interface Match {
    record ExistingRun(LiveRun run) implements Match {}

    record NewRun() implements Match {}

    record Refused(EntryRefusal why) implements Match {}
  }

  /** Sends on the next player of each group that may go. */
  public void tick(long now) {
    queue.dropExpired(now);
    Set<MatchmakingKey> taken =
        queue
            .groups()
            .filter(EntryGroup::hasDeparted)
            .map(EntryGroup::matchmakingKey)
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, Integer> queued = new HashMap<>();
    for (EntryGroup entryGroup : queue.groups().toList()) {
      Optional<DungeonDefinition> dungeon = registry.find(entryGroup.matchmakingKey().dungeon());
      if (dungeon.isEmpty()) {
        entryGroup.entries().forEach(entry -> entry.cancel(EntryRefusal.UNKNOWN));
      } else if (entryGroup.hasDeparted()
          ? !isUnderWay(entryGroup)
          : entryGroup.isReadyCheckOver() && !taken.contains(entryGroup.matchmakingKey())) {
        admitNext(entryGroup, dungeon.get(), now, queued);
        if (entryGroup.hasDeparted()) {
          taken.add(entryGroup.matchmakingKey());
        }
      }
    }
  }

  /** {@code queued} counts, by dungeon, the earlier groups that found no room. */
  private void admitNext(
      EntryGroup entryGroup, DungeonDefinition dungeon, long now, Map<String, Integer> queued) {
    EntryAttempt next = entryGroup.entries().getFirst();
    switch (find(entryGroup, dungeon)) {
      case Match.Refused(EntryRefusal why) -> next.refuse(why);
      case Match.ExistingRun(LiveRun run) -> {
        entryGroup.departed();
        pipeline.enterRun(next, run, now);
      }
      case Match.NewRun() -> {
        if (readyPlayers(entryGroup.matchmakingKey()) < next.requirements().minPlayers()) {
          awaitMore(entryGroup, next.requirements().minPlayers(), now);
        } else if (active(dungeon).count() + runsBeingCreated(dungeon)
            >= dungeon.entryRules().maxRuns()) {
          int place = queued.merge(dungeon.id(), 1, Integer::sum);
          entryGroup.tellStatus(Message.of("dungeon.queue.place").with("place", place));
        } else if (queue.entries().filter(EntryAttempt::isBuilding).count()
            < MAX_CONCURRENT_BUILDS) {
          entryGroup.departed();
          pipeline.enterNewRun(next, dungeon, now);
        }
      }
    }
  }

  /**
   * Waits for more players only if strangers may join. A party's own run has nobody left to wait
   * for.
   */
  private static void awaitMore(EntryGroup entryGroup, int needed, long now) {
    if (entryGroup.matchmakingKey().party().isEmpty() && entryGroup.isStillWaiting(now)) {
      entryGroup.tellStatus(Message.of("dungeon.queue.gathering").with("players", needed));
    } else {
      entryGroup.refuse(EntryRefusal.TOO_FEW.message().with("players", needed));
    }
  }

  private int readyPlayers(MatchmakingKey matchmakingKey) {
    return queue
        .groups()
        .filter(entryGroup ->
            entryGroup.isReadyCheckOver() && entryGroup.matchmakingKey().equals(matchmakingKey))
        .mapToInt(entryGroup -> entryGroup.entries().size())
        .sum();
  }

  private long runsBeingCreated(DungeonDefinition dungeon) {
    return queue
        .entries()
        .filter(entry -> entry.isCreatingRun() && entry.runOrigin().dungeon().equals(dungeon.id()))
        .count();
  }

  private static boolean isUnderWay(EntryGroup entryGroup) {
    return entryGroup.entries().stream().anyMatch(EntryAttempt::isUnderWay);
  }

  private Match find(EntryGroup entryGroup, DungeonDefinition dungeon) {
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

  private List<DungeonRun> live(MatchmakingKey matchmakingKey, DungeonDefinition dungeon) {
    return active(dungeon)
        .filter(run -> MatchmakingKey.of(run.origin(), dungeon).equals(matchmakingKey))
        .toList();
  }

  private Stream<DungeonRun> active(DungeonDefinition dungeon) {
    return runRepository.all().stream()
        .filter(run -> run.active() && run.origin().dungeon().equals(dungeon.id()));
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
