package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import java.util.List;

/**
 * A live part of one run, such as its mobs or its gates. All of its state can be rebuilt from the
 * stored run, so a restart needs no special handling.
 */
public interface Projection extends Handle {
  /**
   * Called on each tick, including for a short while after the run has ended.
   *
   * @param present the members who are alive and inside
   */
  void tick(Session session, List<Player> present);

  /** Removes whatever it has put into the world; one that only watches has nothing to remove. */
  @Override
  default void close() {}
}
