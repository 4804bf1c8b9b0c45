package dev.sojourn.api.dungeon;

import dev.sojourn.api.lifecycle.Registration;
import java.util.function.Consumer;
import org.jetbrains.annotations.ApiStatus;

/** Where an add-on registers. Any thread may call it. */
@ApiStatus.NonExtendable
public interface DungeonExtensions {
  /**
   * Lets a dungeon's {@code powerup_pool} name this powerup. Its id, level limit and icon are read
   * now, and never again.
   *
   * @throws IllegalArgumentException if its id is malformed or taken, or it has no level
   * @throws IllegalStateException once the dungeons' definitions have been read
   */
  void addPowerup(Powerup powerup);

  /** Hears of what happens in runs, on the tick thread, until the registration is closed. */
  Registration onEvent(Consumer<? super DungeonEvent> listener);
}
