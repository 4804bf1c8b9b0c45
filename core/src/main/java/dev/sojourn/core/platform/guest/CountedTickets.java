package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Implements the counted tickets of {@link World#hold} on a host that allows only one ticket per
 * chunk. Any thread may add or close a ticket, and the chunk's thread then updates the host's
 * ticket to match. Callbacks never run under the lock.
 */
public final class CountedTickets implements Handle {
  private final String world;
  private final HostChunks host;
  private final Scheduler scheduler;
  private final Map<ChunkPos, Slot> slots = new HashMap<>();
  private boolean closed;

  public CountedTickets(String world, HostChunks host, Scheduler scheduler) {
    this.world = world;
    this.host = host;
    this.scheduler = scheduler;
  }

  /** As {@link World#hold}. */
  public synchronized Handle hold(ChunkPos chunk, Consumer<Load> then) {
    Slot slot = slots.computeIfAbsent(chunk, Slot::new);
    Ticket ticket = new Ticket(slot, then);
    slot.tickets.add(ticket);
    settleSoon(slot);
    return ticket;
  }

  /** Whether the chunk is loaded, and a ticket keeps it so. */
  public synchronized boolean isHeld(ChunkPos chunk) {
    Slot slot = slots.get(chunk);
    return slot != null && slot.outcome == Load.LOADED && !slot.tickets.isEmpty();
  }

  /** Releases every chunk at once, when the world unloads or the plugin stops. Later loads fail. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      for (Slot slot : slots.values()) {
        slot.stopLoading();
        slot.outcome = Load.FAILED;
        settleSoon(slot);
      }
      host.unpinAll();
    }
  }

  private void settleSoon(Slot slot) {
    scheduler.at(world, slot.chunk).execute(() -> settle(slot));
  }

  private void settle(Slot slot) {
    for (Ticket ticket : reconcile(slot)) {
      ticket
          .takeAnswer()
          .ifPresent(load -> Guard.run("Using a chunk", () -> ticket.then.accept(load)));
    }
  }

  private synchronized List<Ticket> reconcile(Slot slot) {
    if (slot.tickets.isEmpty()) {
      release(slot);
    } else if (slot.outcome == null) {
      acquire(slot);
    }
    return List.copyOf(slot.tickets);
  }

  private void release(Slot slot) {
    if (slots.remove(slot.chunk, slot)) {
      slot.stopLoading();
      if (slot.outcome == Load.LOADED) {
        host.unpin(slot.chunk);
      }
    }
  }

  private void acquire(Slot slot) {
    if (closed) {
      slot.outcome = Load.FAILED;
    } else if (host.isLoaded(slot.chunk)) {
      pin(slot);
    } else if (slot.loading == null) {
      slot.loading = host.load(slot.chunk, load -> hear(slot, load));
    }
  }

  private void pin(Slot slot) {
    slot.stopLoading();
    host.pin(slot.chunk);
    slot.outcome = Load.LOADED;
  }

  /**
   * Handles the end of a load. On the chunk's thread it pins the chunk at once, before the host can
   * unload it. Otherwise that thread pins it later, and loads it again if it has been unloaded.
   */
  private synchronized void hear(Slot slot, Load load) {
    boolean wanted = slot.outcome == null && !slot.tickets.isEmpty();
    slot.loading = null;
    if (wanted && load != Load.LOADED) {
      slot.outcome = load;
    } else if (wanted && scheduler.owns(world, slot.chunk)) {
      pin(slot);
    }
    settleSoon(slot);
  }

  /** A chunk that has tickets, or had some until its last update. It is pinned if LOADED. */
  private static final class Slot {
    final ChunkPos chunk;
    final List<Ticket> tickets = new ArrayList<>();
    @Nullable Handle loading;
    @Nullable Load outcome;

    Slot(ChunkPos chunk) {
      this.chunk = chunk;
    }

    void stopLoading() {
      if (loading != null) {
        loading.close();
        loading = null;
      }
    }
  }

  private final class Ticket implements Handle {
    private final Slot slot;
    private final Consumer<Load> then;
    private boolean waiting = true;

    Ticket(Slot slot, Consumer<Load> then) {
      this.slot = slot;
      this.then = then;
    }

    Optional<Load> takeAnswer() {
      synchronized (CountedTickets.this) {
        Load answer = waiting ? slot.outcome : null;
        waiting &= answer == null;
        return Optional.ofNullable(answer);
      }
    }

    @Override
    public void close() {
      synchronized (CountedTickets.this) {
        waiting = false;
        if (slot.tickets.remove(this) && slot.tickets.isEmpty()) {
          settleSoon(slot);
        }
      }
    }
  }
}
