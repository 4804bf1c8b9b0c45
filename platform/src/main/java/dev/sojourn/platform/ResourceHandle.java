package dev.sojourn.platform;

/**
 * A resource that must be released, such as a chunk ticket, a timer or a listener. One object is
 * responsible for closing it, and closing it twice is safe.
 */
@FunctionalInterface
public interface ResourceHandle extends AutoCloseable {
  @Override
  void close();
}
