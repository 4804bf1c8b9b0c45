package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.platform.game.InstanceHandle;
import java.util.Optional;
import java.util.UUID;

/** The in-memory side of a run: its id and its placed layout. */
public record LiveRun(UUID id, PlacedDungeonLayout placedDungeonLayout) {
  public DungeonDefinition dungeon() {
    return placedDungeonLayout.dungeon();
  }

  /** Includes the current life. Empty if the dungeon does not count lives. */
  public Optional<Integer> livesLeft(DungeonRun run, UUID player) {
    int deaths = run.deaths().getOrDefault(player, 0);
    return dungeon().entryRules().lives().map(lives -> Math.max(0, lives - deaths));
  }

  public DungeonLayout layout() {
    return placedDungeonLayout.layout();
  }

  public InstanceHandle instance() {
    return placedDungeonLayout.instance();
  }

  /** The id of the world that the host has put it in. */
  public String world() {
    return instance().world().id();
  }
}
