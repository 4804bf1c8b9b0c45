package dev.sojourn.dungeons.state;

import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * How long a team took from the start of a run to the start of its extraction.
 *
 * @param team the names that its players had then, by id
 */
public record DungeonBestTime(long ticks, Map<UUID, String> team) {
  public DungeonBestTime {
    team = Map.copyOf(team);
  }

  public Duration time() {
    return Duration.ofSeconds(ticks).dividedBy(Scheduler.TICKS_PER_SECOND);
  }

  public List<String> names() {
    return team.values().stream().sorted().toList();
  }

  boolean hasTeamOf(DungeonBestTime other) {
    return team.keySet().equals(other.team.keySet());
  }
}
