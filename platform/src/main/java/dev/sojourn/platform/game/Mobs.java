package dev.sojourn.platform.game;

import dev.sojourn.platform.Location;
import java.util.List;
import java.util.Optional;

/**
 * Spawns and finds hostile mobs. The platform never saves them, so the caller must remember which
 * mobs to spawn again.
 */
public interface Mobs {
  /** A mob that hunts nearby players, or empty if its type is unknown or the chunk not loaded. */
  Optional<Mob> spawn(MobSpec spec, Location at);

  /** Whether a type, with its namespace, is a mob's. */
  boolean hasType(String type);

  /** The mobs within this many blocks, the nearest first. */
  List<Mob> within(Location centre, double distance);
}
