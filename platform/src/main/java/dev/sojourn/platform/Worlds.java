package dev.sojourn.platform;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The dimensions of a server. Any thread. */
public interface Worlds {
  /** The main world first. */
  List<World> all();

  /** The ids of the biomes that the server has, a datapack's too; empty if it cannot list them. */
  default Set<String> biomes() {
    return Set.of();
  }

  default Optional<World> find(String id) {
    return all().stream().filter(world -> world.id().equals(id)).findAny();
  }
}
