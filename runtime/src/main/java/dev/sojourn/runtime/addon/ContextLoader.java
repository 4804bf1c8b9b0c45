package dev.sojourn.runtime.addon;

import dev.sojourn.core.platform.Handle;

/**
 * Temporarily sets the thread's context class loader, through which libraries find their drivers,
 * services and resources.
 */
final class ContextLoader {
  private ContextLoader() {}

  /** Makes {@code loader} this thread's context class loader until the handle is closed. */
  static Handle use(ClassLoader loader) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    return () -> thread.setContextClassLoader(before);
  }
}
