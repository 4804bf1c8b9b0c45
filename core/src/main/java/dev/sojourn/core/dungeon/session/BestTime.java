package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * How long a team took from the start of a run to the start of its extraction.
 *
 * @param team the names that its players had then, by id
 */
public record BestTime(long ticks, Map<UUID, String> team) {
  public BestTime {
    team = Map.copyOf(team);
  }

  public Duration time() {
    return Duration.ofSeconds(ticks).dividedBy(Scheduler.TICKS_PER_SECOND);
  }

  public List<String> names() {
    return team.values().stream().sorted().toList();
  }

  boolean hasTeamOf(BestTime other) {
    return team.keySet().equals(other.team.keySet());
  }
}
