package dev.sojourn.core.dungeon.gate;

import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.GameTime;
import java.util.List;

/** Opens a run's unlocked gates cell by cell. Progress is computed from the tick of the unlock. */
public final class Gates implements Projection {
  private final List<Opening> gates;
  private final GameTime time;

  public Gates(Run run, Scenery scenery, Props props, GameTime time) {
    this.gates =
        run.blueprint().gates().stream().map(gate -> new Opening(gate, scenery, props)).toList();
    this.time = time;
  }

  @Override
  public void tick(Session session, List<Player> present) {
    for (Opening gate : gates) {
      session
          .progress()
          .unlockedAt(gate.marker())
          .ifPresent(since -> gate.advanceTo(time.now() - since, present));
    }
  }

  @Override
  public void close() {
    gates.forEach(Opening::close);
  }
}
