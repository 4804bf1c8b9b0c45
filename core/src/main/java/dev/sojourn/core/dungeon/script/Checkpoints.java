package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.CheckpointOptions;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;

/** Activates each of a run's checkpoint markers when a member first comes near it. */
public final class Checkpoints implements Projection {
  private record Post(BlockPos feet, double radius) {
    boolean isReachedBy(Player player) {
      return radius > 0
          && player.location().distanceTo(Location.standingIn(Scenery.VOID_WORLD, feet)) <= radius;
    }
  }

  private final Run run;
  private final Sessions sessions;
  private final Attendance attendance;
  private final List<Post> posts;

  public Checkpoints(Run run, Sessions sessions, Attendance attendance, SafetyRule rule) {
    this.run = run;
    this.sessions = sessions;
    this.attendance = attendance;
    this.posts =
        run.blueprint().blocks().markers().stream()
            .filter(marker -> marker.kind().equals(CheckpointOptions.KIND))
            .flatMap(marker ->
                Foothold.near(marker.pos(), run.blueprint(), rule)
                    .map(feet ->
                        new Post(feet, CheckpointOptions.read(marker.options()).value().radius()))
                    .stream())
            .toList();
  }

  @Override
  public void tick(Session session, List<Player> present) {
    List<BlockPos> taken = session.progress().waypoints().checkpoints();
    for (Post post : posts) {
      if (session.active()
          && !taken.contains(post.feet())
          && present.stream().anyMatch(post::isReachedBy)) {
        sessions.change(run.id(), change -> take(change, post.feet(), attendance));
      }
    }
  }

  /** Sets the run's checkpoint and tells the members, unless it is the current one already. */
  static void take(Change change, BlockPos feet, Attendance attendance) {
    if (change.session().progress().waypoints().checkpoint().filter(feet::equals).isEmpty()) {
      change.advance(progress -> progress.routed(ways -> ways.withCheckpoint(feet)));
      List<Player> hearers = attendance.online(change.session());
      change
          .commit()
          .then(() -> hearers.forEach(one -> one.tell(Message.of("dungeon.script.checkpoint"))));
    }
  }
}
