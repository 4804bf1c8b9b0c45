package dev.sojourn.runtime.addon;

import dev.sojourn.core.platform.Handle;

/** Libraries find their drivers, services and resources through the thread's class loader. */
final class ContextLoader {
  private ContextLoader() {}

  /** Makes it this thread's, until the handle is closed. */
  static Handle use(ClassLoader loader) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    return () -> thread.setContextClassLoader(before);
  }
}
