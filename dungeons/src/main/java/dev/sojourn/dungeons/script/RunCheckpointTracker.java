package dev.sojourn.dungeons.script;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.action.CheckpointAction;
import dev.sojourn.dungeons.definition.CheckpointMarkerOptions;
import dev.sojourn.dungeons.definition.MarkerOptions;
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

  private final LiveRun run;
  private final RunRepository runRepository;
  private final RunMemberLookup runMemberLookup;
  private final List<Checkpoint> markers;

  public RunCheckpointTracker(
      LiveRun run,
      RunRepository runRepository,
      RunMemberLookup runMemberLookup,
      SpotSafetyRule rule) {
    this.run = run;
    this.runRepository = runRepository;
    this.runMemberLookup = runMemberLookup;
    this.markers =
        run.layout().blocks().markers().stream()
            .filter(marker -> marker.kind().equals(CheckpointMarkerOptions.KIND))
            .flatMap(marker ->
                SafeFloorFinder.near(marker.pos(), run.layout(), rule)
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
  public void tick(DungeonRun session, List<Player> present) {
    List<BlockPos> taken = session.progress().waypoints().checkpoints();
    for (Checkpoint point : markers) {
      if (session.active()
          && !taken.contains(point.feet())
          && present.stream().anyMatch(point::isReachedBy)) {
        runRepository.change(run.id(), runTransaction -> activate(runTransaction, point.feet()));
      }
    }
  }

  /** Sets the run's checkpoint and tells the members, unless it is the current one already. */
  private void activate(RunTransaction runTransaction, BlockPos feet) {
    if (!runTransaction.run().progress().waypoints().isCheckpoint(feet)) {
      runTransaction.updateProgress(
          progress -> progress.updateWaypoints(current -> current.withCheckpoint(feet)));
      List<Player> members = runMemberLookup.online(runTransaction.run());
      runTransaction
          .commit()
          .then(() -> members.forEach(one -> one.tell(CheckpointAction.REACHED)));
    }
  }
}
