package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import java.util.List;

/**
 * A live part of one run, such as its mobs or its gates. It keeps nothing that the session cannot
 * give it again, so a restart needs no special care.
 */
public interface Projection extends Handle {
  /**
   * Called on each tick, also for a short while after the session has ended.
   *
   * @param present the members who are alive and inside
   */
  void tick(Session session, List<Player> present);

  /** Removes whatever it has put into the world; one that only watches has nothing to remove. */
  @Override
  default void close() {}
}
