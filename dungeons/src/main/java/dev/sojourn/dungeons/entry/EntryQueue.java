package dev.sojourn.dungeons.entry;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.ResourceHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The entry groups that are waiting, in order of request. Players with the same matchmaking key
 * enter one at a time, so each sees the run that an earlier one created.
 */
public final class EntryQueue implements ResourceHandle {
  /**
   * The limit across all dungeons. Other groups wait in the queue, where they cannot time out. If a
   * rush of players all started at once, each would wait for everyone's layouts to be planned, and
   * they could all time out together.
   */
  private static final int MAX_CONCURRENT_BUILDS = 4;

  private final DungeonRegistry registry;
  private final RunMatchmaker runMatchmaker;
  private final EntryPipeline entryPipeline;
  private final List<EntryGroup> groups = new ArrayList<>();

  public EntryQueue(
      DungeonRegistry registry, RunMatchmaker runMatchmaker, EntryPipeline entryPipeline) {
    this.registry = registry;
    this.runMatchmaker = runMatchmaker;
    this.entryPipeline = entryPipeline;
  }

  void add(EntryGroup entryGroup) {
    groups.add(entryGroup);
  }

  Stream<EntryGroup> groups() {
    return groups.stream().filter(entryGroup -> !entryGroup.entries().isEmpty());
  }

  private Stream<EntryAttempt> entries() {
    return groups.stream().flatMap(entryGroup -> entryGroup.entries().stream());
  }

  void tick(long now) {
    groups.forEach(entryGroup -> entryGroup.dropExpired(now));
    groups.removeIf(entryGroup -> entryGroup.entries().isEmpty());
    Set<MatchmakingKey> taken =
        groups()
            .filter(EntryGroup::hasDeparted)
            .map(EntryGroup::matchmakingKey)
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, Integer> queued = new HashMap<>();
    for (EntryGroup entryGroup : groups) {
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

  @Override
  public void close() {
    entries().forEach(EntryAttempt::close);
    groups.clear();
  }

  /** {@code queued} counts, by dungeon, the earlier groups that found no room. */
  private void admitNext(
      EntryGroup entryGroup, DungeonDefinition dungeon, long now, Map<String, Integer> queued) {
    EntryAttempt next = entryGroup.entries().getFirst();
    switch (runMatchmaker.find(entryGroup, dungeon)) {
      case RunMatchmaker.Match.Refused(EntryRefusal why) -> next.refuse(why);
      case RunMatchmaker.Match.ExistingRun(LiveRun run) -> {
        entryGroup.departed();
        entryPipeline.enterRun(next, run, now);
      }
      case RunMatchmaker.Match.NewRun() -> {
        if (readyPlayers(entryGroup.matchmakingKey()) < next.requirements().minPlayers()) {
          awaitMore(entryGroup, next.requirements().minPlayers(), now);
        } else if (runMatchmaker.activeRuns(dungeon) + runsBeingCreated(dungeon)
            >= dungeon.entryRules().maxRuns()) {
          int place = queued.merge(dungeon.id(), 1, Integer::sum);
          entryGroup.tellStatus(Message.of("dungeon.queue.place").with("place", place));
        } else if (entries().filter(EntryAttempt::isBuilding).count() < MAX_CONCURRENT_BUILDS) {
          entryGroup.departed();
          entryPipeline.enterNewRun(next, dungeon, now);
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
    return groups()
        .filter(entryGroup ->
            entryGroup.isReadyCheckOver() && entryGroup.matchmakingKey().equals(matchmakingKey))
        .mapToInt(entryGroup -> entryGroup.entries().size())
        .sum();
  }

  private long runsBeingCreated(DungeonDefinition dungeon) {
    return entries()
        .filter(entry -> entry.isCreatingRun() && entry.runOrigin().dungeon().equals(dungeon.id()))
        .count();
  }

  private static boolean isUnderWay(EntryGroup entryGroup) {
    return entryGroup.entries().stream().anyMatch(EntryAttempt::isUnderWay);
  }
}
