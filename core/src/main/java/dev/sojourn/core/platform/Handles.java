package dev.sojourn.core.platform;

import java.util.ArrayDeque;
import java.util.Deque;

/** Handles that are released together, the newest first. It belongs to one thread at a time. */
public final class Handles implements Handle {
  private final Deque<Handle> held = new ArrayDeque<>();

  public <H extends Handle> H add(H handle) {
    held.push(handle);
    return handle;
  }

  /** Releases all that is held, even past one that throws. It can be filled again afterwards. */
  @Override
  public void close() {
    while (!held.isEmpty()) {
      Guard.run("Releasing a handle", held.pop()::close);
    }
  }
}
