package dev.sojourn.core.platform;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Carries what happens on the platform to those who listen. Any thread may listen or publish. A
 * listener runs on the publisher's thread, which each event names; one that throws is logged, and
 * the others still run.
 */
public final class Events {
  private final List<Listener<?>> first = new CopyOnWriteArrayList<>();
  private final List<Listener<?>> last = new CopyOnWriteArrayList<>();

  public <E> Handle on(Class<E> type, Consumer<? super E> action) {
    return add(first, new Listener<>(type, action));
  }

  /** Like {@link #on}, but after all of those: for taking away what they may still need. */
  public <E> Handle after(Class<E> type, Consumer<? super E> action) {
    return add(last, new Listener<>(type, action));
  }

  public void publish(Object event) {
    first.forEach(listener -> listener.hear(event));
    last.forEach(listener -> listener.hear(event));
  }

  private static Handle add(List<Listener<?>> listeners, Listener<?> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Not a record: two registrations of one action are two listeners. */
  private static final class Listener<E> {
    private final Class<E> type;
    private final Consumer<? super E> action;

    Listener(Class<E> type, Consumer<? super E> action) {
      this.type = type;
      this.action = action;
    }

    void hear(Object event) {
      if (type.isInstance(event)) {
        Guard.run(type.getName(), () -> action.accept(type.cast(event)));
      }
    }
  }
}
