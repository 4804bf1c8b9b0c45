package dev.sojourn.platform;

import java.util.ArrayDeque;
import java.util.Deque;

/** Handles that are closed together, the newest first. Use it from one thread at a time. */
public final class HandleGroup implements ResourceHandle {
  private final Deque<ResourceHandle> held = new ArrayDeque<>();

  public static HandleGroup of(ResourceHandle... handles) {
    HandleGroup group = new HandleGroup();
    for (ResourceHandle handle : handles) {
      group.add(handle);
    }
    return group;
  }

  public <H extends ResourceHandle> H add(H handle) {
    held.push(handle);
    return handle;
  }

  /** Closes every handle, even if one throws. More can be added afterwards. */
  @Override
  public void close() {
    while (!held.isEmpty()) {
      ExceptionGuard.run("Releasing a handle", held.pop()::close);
    }
  }
}
