package dev.sojourn.dungeons.gate;

import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Displays;
import java.util.List;

/** Opens a run's unlocked gates cell by cell. Progress is computed from the tick of the unlock. */
public final class RunGateOpener implements RunProjection {
  private final List<GateAnimation> gates;
  private final GameTickCounter time;

  public RunGateOpener(LiveRun run, Displays displays, GameTickCounter time) {
    this.gates =
        run.layout().gates().stream()
            .map(gate -> new GateAnimation(gate, run.instance(), displays))
            .toList();
    this.time = time;
  }

  @Override
  public void tick(DungeonRun run, List<Player> present) {
    for (GateAnimation gate : gates) {
      run.progress()
          .unlockedAt(gate.marker())
          .ifPresent(since -> gate.advanceTo(time.now() - since, present));
    }
  }

  @Override
  public void close() {
    gates.forEach(GateAnimation::close);
  }
}
