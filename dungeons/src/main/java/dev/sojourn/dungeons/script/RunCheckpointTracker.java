package dev.sojourn.dungeons.script;

import dev.sojourn.common.safety.SpotSafetyRule;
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
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import java.util.List;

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
  private final RunMemberLookup runMemberLookup;
  private final List<Checkpoint> markers;

  public RunCheckpointTracker(
      LiveRun live, RunRepository runs, RunMemberLookup runMemberLookup, SpotSafetyRule rule) {
    this.live = live;
    this.runs = runs;
    this.runMemberLookup = runMemberLookup;
    this.markers =
        live.layout().blocks().markers().stream()
            .filter(marker -> marker.kind().equals(CheckpointMarkerOptions.KIND))
            .flatMap(marker ->
                SafeFloorFinder.near(marker.pos(), live.layout(), rule)
                    .map(feet ->
                        new Checkpoint(
                            feet,
                            MarkerOptions.read(CheckpointMarkerOptions.class, marker.options())
                                .value()
                                .radius()))
                    .stream())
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

  /** Sets the run's checkpoint and tells the members, unless it is the current one already. */
  private void activate(RunTransaction change, BlockPos feet) {
    if (!change.run().progress().waypoints().isCheckpoint(feet)) {
      change.updateProgress(
          progress -> progress.updateWaypoints(current -> current.withCheckpoint(feet)));
      List<Player> members = runMemberLookup.online(change.run());
      change.commit().then(() -> members.forEach(one -> one.tell(CheckpointAction.REACHED)));
    }
  }
}
