package dev.sojourn.platform.game;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.Optional;

/**
 * Harmless animals that walk after a player. The platform never saves one, and nothing hurts it.
 */
public interface FollowerMobs {
  /**
   * Spawns a follower. It follows while its leader is in its world, and waits otherwise. Empty if
   * the type is not a mob, or the chunk is not loaded.
   *
   * @param type such as {@code minecraft:wolf}
   */
  Optional<Follower> spawn(Player leader, String type, Message name, Location at);

  /** A spawned follower. Closing it removes it from the world. */
  interface Follower extends ResourceHandle {
    /** False once it has been closed, or its chunk has unloaded. */
    boolean isPresent();

    /** Where it is, or last was. */
    Location location();
  }
}
