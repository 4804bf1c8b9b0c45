package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.action.CheckpointAction;
import dev.sojourn.dungeons.definition.CheckpointMarkerOptions;
import dev.sojourn.dungeons.definition.MarkerOptions;
import dev.sojourn.dungeons.layout.SafeFloorFinder;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.LayoutMarker;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.Optional;

/** Activates each of a run's checkpoint markers when a member first comes near it. */
public final class RunCheckpointTracker implements RunProjection {
  private record Checkpoint(BlockPos feet, double radius) {
    boolean isReachedBy(Player player) {
      return radius > 0
          && player.location().distanceTo(Location.standingIn(player.location().world(), feet))
              <= radius;
    }
  }

  private final LiveRun live;
  private final RunRepository runs;
  private final RunMemberLookup members;
  private final List<Checkpoint> markers;

  public RunCheckpointTracker(LiveRun live, RunRepository runs, RunMemberLookup members) {
    this.live = live;
    this.runs = runs;
    this.members = members;
    this.markers =
        live.layout()
            .blocks()
            .markers(CheckpointMarkerOptions.KIND)
            .flatMap(marker -> checkpointAt(marker).stream())
            .toList();
  }

  @Override
  public void tick(DungeonRun run, List<Player> present) {
    List<BlockPos> taken = run.progress().waypoints().checkpoints();
    for (Checkpoint point : markers) {
      if (run.active()
          && !taken.contains(point.feet())
          && present.stream().anyMatch(point::isReachedBy)) {
        runs.change(live.id(), change -> activate(change, point.feet()));
      }
    }
  }

  private Optional<Checkpoint> checkpointAt(LayoutMarker marker) {
    double radius =
        MarkerOptions.read(CheckpointMarkerOptions.class, marker.options()).value().radius();
    return SafeFloorFinder.near(marker.pos(), live.layout())
        .map(feet -> new Checkpoint(feet, radius));
  }

  /** Sets the run's checkpoint and tells the members, unless it is the current one already. */
  private void activate(RunTransaction change, BlockPos feet) {
    if (!change.run().progress().waypoints().isCheckpoint(feet)) {
      change.updateProgress(
          progress -> progress.updateWaypoints(current -> current.withCheckpoint(feet)));
      List<Player> online = members.online(change.run());
      change.commit().then(() -> online.forEach(one -> one.tell(CheckpointAction.REACHED)));
    }
  }
}
