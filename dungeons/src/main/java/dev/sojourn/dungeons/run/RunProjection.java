package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;

/**
 * A live part of one run, such as its mobs or its gates. All of its state can be rebuilt from the
 * stored run, so a restart needs no special handling.
 */
public interface RunProjection extends ResourceHandle {
  /**
   * Called on each tick, including for a short while after the run has ended.
   *
   * @param present the members who are alive and inside
   */
  void tick(DungeonRun run, List<Player> present);

  /** Removes whatever it has put into the world; one that only watches has nothing to remove. */
  @Override
  default void close() {}
}
