package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.ResourceHandle;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;

/** Listeners to Minestom's events that are removed together. */
public final class EventListenerGroup implements ResourceHandle {
  private static final int BEFORE_OTHERS = -100;

  private final EventNode<Event> parent;
  private final EventNode<Event> node;

  private EventListenerGroup(EventNode<Event> parent, EventNode<Event> node, int priority) {
    this.parent = parent;
    this.node = node.setPriority(priority);
    parent.addChild(node);
  }

  public static EventListenerGroup of(ServerProcess process, String name) {
    return new EventListenerGroup(process.eventHandler(), EventNode.all("sojourn-" + name), 0);
  }

  /** Listeners that hear an event before those of ordinary nodes do. */
  public static EventListenerGroup early(ServerProcess process, String name) {
    return new EventListenerGroup(
        process.eventHandler(), EventNode.all("sojourn-" + name), BEFORE_OTHERS);
  }

  /**
   * A child group that receives only the events that pass the filter. It is removed with this one.
   */
  public EventListenerGroup within(Predicate<Event> filter) {
    return new EventListenerGroup(
        node, EventNode.event(node.getName(), EventFilter.ALL, filter), 0);
  }

  /** The action does not hear of an event that is already cancelled. */
  public <E extends Event> EventListenerGroup on(Class<E> type, Consumer<E> action) {
    node.addListener(type, action);
    return this;
  }

  /** Adds a library's own event node to the group. */
  public EventListenerGroup with(EventNode<? extends Event> child) {
    node.addChild(child);
    return this;
  }

  @Override
  public void close() {
    parent.removeChild(node);
  }
}
