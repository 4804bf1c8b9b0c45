package dev.sojourn.engine.addon;

import dev.sojourn.platform.ResourceHandle;

/**
 * Temporarily sets the thread's context class loader, through which libraries find their drivers,
 * services and resources.
 */
final class ContextClassLoaderScope {
  private ContextClassLoaderScope() {}

  /** Makes {@code loader} this thread's context class loader until the handle is closed. */
  static ResourceHandle use(ClassLoader loader) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    return () -> thread.setContextClassLoader(before);
  }
}
