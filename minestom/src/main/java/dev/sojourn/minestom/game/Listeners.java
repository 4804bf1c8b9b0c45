package dev.sojourn.minestom.game;

import dev.sojourn.core.platform.Handle;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;

/** Listeners to Minestom's events that are removed together. */
public final class Listeners implements Handle {
  private static final int BEFORE_OTHERS = -100;

  private final EventNode<Event> parent;
  private final EventNode<Event> node;

  private Listeners(EventNode<Event> parent, EventNode<Event> node, int priority) {
    this.parent = parent;
    this.node = node.setPriority(priority);
    parent.addChild(node);
  }

  public static Listeners of(ServerProcess process, String name) {
    return new Listeners(process.eventHandler(), EventNode.all("sojourn-" + name), 0);
  }

  /** Listeners that hear an event before those of ordinary nodes do. */
  public static Listeners early(ServerProcess process, String name) {
    return new Listeners(process.eventHandler(), EventNode.all("sojourn-" + name), BEFORE_OTHERS);
  }

  /**
   * A child group that receives only the events that pass the filter. It is removed with this one.
   */
  public Listeners within(Predicate<Event> filter) {
    return new Listeners(node, EventNode.event(node.getName(), EventFilter.ALL, filter), 0);
  }

  /** The action does not hear of an event that is already cancelled. */
  public <E extends Event> Listeners on(Class<E> type, Consumer<E> action) {
    node.addListener(type, action);
    return this;
  }

  /** Adds a library's own event node to the group. */
  public Listeners with(EventNode<? extends Event> child) {
    node.addChild(child);
    return this;
  }

  @Override
  public void close() {
    parent.removeChild(node);
  }
}
