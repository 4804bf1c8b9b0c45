package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Location;
import java.util.List;
import java.util.Optional;

/** Hostile mobs. The platform never saves one: whoever spawns a mob remembers that it is owed. */
public interface Mobs {
  /** A mob that hunts nearby players, or empty if its type is unknown or the chunk not loaded. */
  Optional<Mob> spawn(MobSpec spec, Location at);

  /** Whether a type, with its namespace, is a mob's. */
  boolean hasType(String type);

  /** Those that are present within so many blocks, the nearest first. */
  List<Mob> within(Location centre, double distance);
}
