package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;

/**
 * Listeners to Minestom's events that are removed together. A class whose job is to listen extends
 * it, and calls {@link #on} in its constructor.
 */
public class EventListenerGroup implements ResourceHandle {
  /** The priority of listeners that hear an event before those of ordinary nodes do. */
  protected static final int EARLY = -100;

  private final EventNode<Event> parent;
  private final EventNode<Event> node;
  private final HandleGroup attached = new HandleGroup();

  protected EventListenerGroup(ServerProcess process, String name) {
    this(process, name, 0);
  }

  protected EventListenerGroup(ServerProcess process, String name, int priority) {
    this(process.eventHandler(), EventNode.all("sojourn-" + name).setPriority(priority));
  }

  private EventListenerGroup(EventNode<Event> parent, EventNode<Event> node) {
    this.parent = parent;
    this.node = node;
    parent.addChild(node);
  }

  public static EventListenerGroup of(ServerProcess process, String name) {
    return new EventListenerGroup(process, name);
  }

  public static EventListenerGroup early(ServerProcess process, String name) {
    return new EventListenerGroup(process, name, EARLY);
  }

  /**
   * A child group that receives only the events that pass the filter. It is removed with this one.
   */
  public EventListenerGroup within(Predicate<Event> filter) {
    return new EventListenerGroup(node, EventNode.event(node.getName(), EventFilter.ALL, filter));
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

  /** Closes a timer or the like along with the group. */
  protected void attach(ResourceHandle handle) {
    attached.add(handle);
  }

  @Override
  public void close() {
    parent.removeChild(node);
    attached.close();
  }
}
