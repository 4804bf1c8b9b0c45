package dev.sojourn.platform;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Delivers platform events to listeners. Any thread may listen or publish. A listener runs on the
 * publisher's thread, which each event documents. If one throws, that is logged and the others
 * still run.
 */
public final class EventBus {
  private final ListenerList first = new ListenerList();
  private final ListenerList middle = new ListenerList();
  private final ListenerList last = new ListenerList();

  public <E> ResourceHandle on(Class<E> type, Consumer<? super E> action) {
    return middle.add(new Listener<>(type, action));
  }

  /** Like {@link #on}, but runs before all those listeners. Use it to prepare what they need. */
  public <E> ResourceHandle before(Class<E> type, Consumer<? super E> action) {
    return first.add(new Listener<>(type, action));
  }

  /**
   * Like {@link #on}, but runs after all those listeners. Use it to release what they still need.
   */
  public <E> ResourceHandle after(Class<E> type, Consumer<? super E> action) {
    return last.add(new Listener<>(type, action));
  }

  public void publish(Object event) {
    first.dispatch(event);
    middle.dispatch(event);
    last.dispatch(event);
  }

  /**
   * Caches the listeners by event class. Every run and site registers some, so most listeners do
   * not apply to a given event.
   */
  private static final class ListenerList {
    private final List<Listener<?>> all = new CopyOnWriteArrayList<>();

    /**
     * Replaced after each change, so that a list computed before the change is never used after it.
     */
    private volatile Map<Class<?>, List<Listener<?>>> byEvent = new ConcurrentHashMap<>();

    ResourceHandle add(Listener<?> listener) {
      all.add(listener);
      byEvent = new ConcurrentHashMap<>();
      return () -> {
        all.remove(listener);
        byEvent = new ConcurrentHashMap<>();
      };
    }

    void dispatch(Object event) {
      for (Listener<?> listener : byEvent.computeIfAbsent(event.getClass(), this::of)) {
        listener.handle(event);
      }
    }

    private List<Listener<?>> of(Class<?> event) {
      return all.stream().filter(listener -> listener.type.isAssignableFrom(event)).toList();
    }
  }

  /** Not a record: two registrations of one action are two listeners. */
  private static final class Listener<E> {
    private final Class<E> type;
    private final Consumer<? super E> action;

    Listener(Class<E> type, Consumer<? super E> action) {
      this.type = type;
      this.action = action;
    }

    void handle(Object event) {
      ExceptionGuard.run(type.getName(), () -> action.accept(type.cast(event)));
    }
  }
}
