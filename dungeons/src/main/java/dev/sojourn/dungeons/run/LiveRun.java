package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunPlacement;
import dev.sojourn.dungeons.state.StandingLocations;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.InstanceHandle;
import java.util.Optional;
import java.util.UUID;

/**
 * The in-memory side of a run: its layout, standing in an instance. Closing it removes the blocks
 * and frees the slot.
 */
public record LiveRun(
    UUID id,
    DungeonDefinition dungeon,
    DungeonLayout layout,
    RunPlacement placement,
    InstanceHandle instance,
    ResourceHandle slotLease)
    implements ResourceHandle {

  /** Includes the current life. Empty if the dungeon does not count lives. */
  public Optional<Integer> livesLeft(DungeonRun run, UUID player) {
    int deaths = run.deaths().getOrDefault(player, 0);
    return dungeon().entryRules().lives().map(lives -> Math.max(0, lives - deaths));
  }

  /** The id of the world that the host has put it in. */
  public String world() {
    return instance().world().id();
  }

  /** Where a player is placed who enters. */
  public Location arrivalPoint() {
    return StandingLocations.on(world(), placement.arrival()).facing(placement.yaw(), 0);
  }

  @Override
  public void close() {
    instance.close();
    slotLease.close();
  }
}
