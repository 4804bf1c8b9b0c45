package dev.sojourn.core.platform;

/** Something held: a ticket, a timer, a listener. It has one owner, and is safe to close twice. */
@FunctionalInterface
public interface Handle extends AutoCloseable {
  @Override
  void close();
}
