package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.RunPlacement;
import dev.sojourn.dungeons.state.StandingLocations;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.InstanceHandle;

/** A layout whose blocks are in an instance. Closing it removes them and frees its slot. */
public record PlacedDungeonLayout(
    DungeonDefinition dungeon,
    DungeonLayout layout,
    RunPlacement runPlacement,
    InstanceHandle instance,
    ResourceHandle slotLease)
    implements ResourceHandle {
  /** Where a player is placed who enters. */
  public Location arrivalPoint() {
    return StandingLocations.on(instance.world().id(), runPlacement.arrival())
        .facing(runPlacement.yaw(), 0);
  }

  @Override
  public void close() {
    instance.close();
    slotLease.close();
  }
}
