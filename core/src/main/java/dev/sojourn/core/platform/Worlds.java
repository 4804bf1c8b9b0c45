package dev.sojourn.core.platform;

import java.util.List;
import java.util.Optional;

/** The dimensions of a server. Any thread. */
public interface Worlds {
  /** The main world first. */
  List<World> all();

  default Optional<World> find(String id) {
    return all().stream().filter(world -> world.id().equals(id)).findAny();
  }
}
