package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Chunk;

/**
 * Decides which of a world's chunks are in memory: those that a ticket holds, that a player sees,
 * or that Minestom has just asked for. A sweep on the tick unloads the rest. Any thread.
 */
final class Residents {
  static final int SWEEP_TICKS = 5;

  /** How many sweeps a chunk outlasts its last reason to stay: about a second. */
  private static final int GRACE = 4;

  private static final int MOST_UNLOADS_IN_A_SWEEP = 1024;

  private final String world;
  private final Function<ChunkPos, CompletableFuture<Chunk>> load;
  private final Consumer<Chunk> unload;
  private final Scheduler scheduler;
  private final Events events;

  private final Long2ObjectMap<Resident> residents = new Long2ObjectOpenHashMap<>();
  private final Views views = new Views();

  // So that a sweep need not look into each of thousands of chunks that are only seen.
  private final Set<Resident> ticketed = new HashSet<>();
  private final Set<Resident> unanswered = new HashSet<>();

  /** All that neither a ticket nor a view holds, and some that the next sweep will find held. */
  private final Set<Resident> loose = new LinkedHashSet<>();

  private long sweeps;
  private int tickets;

  /** A new load waits for these, or Minestom would answer it with the chunk that is leaving. */
  private final Map<ChunkPos, CompletableFuture<ChunkPos>> leaving = new ConcurrentHashMap<>();

  Residents(
      String world,
      Function<ChunkPos, CompletableFuture<Chunk>> load,
      Consumer<Chunk> unload,
      Scheduler scheduler,
      Events events) {
    this.world = world;
    this.load = load;
    this.unload = unload;
    this.scheduler = scheduler;
    this.events = events;
  }

  synchronized Handle hold(ChunkPos pos, Consumer<Load> then) {
    Resident resident = admit(pos);
    resident.tickets++;
    tickets++;
    ticketed.add(resident);
    AtomicBoolean open = new AtomicBoolean(true);
    Consumer<Load> answer =
        outcome -> {
          arrive(resident, outcome);
          if (open.get()) {
            then.accept(outcome);
          }
        };
    whenReady(resident, answer);
    return () -> {
      if (open.getAndSet(false)) {
        release(resident);
      }
    };
  }

  /** Minestom's request, for a player's view, a teleport or a spawn. */
  synchronized CompletableFuture<Chunk> ask(ChunkPos pos) {
    Resident resident = admit(pos);
    resident.askedAt = sweeps;
    if (resident.isBusy()) {
      unanswered.add(resident);
    }
    return resident.ready.copy();
  }

  /**
   * Does more work on a chunk that is loaded or loading. Whoever wants it from now on waits.
   *
   * @return false if there is no such chunk
   */
  synchronized boolean rework(ChunkPos pos, Function<Chunk, CompletableFuture<Chunk>> work) {
    Resident resident = residents.get(pos.key());
    if (resident != null) {
      resident.ready = resident.ready.thenCompose(work);
    }
    return resident != null;
  }

  synchronized int size() {
    return residents.size();
  }

  synchronized int tickets() {
    return tickets;
  }

  /** The chunks that tickets hold, less those whose light a loading neighbour may yet change. */
  synchronized List<Chunk> heldAndSettled(Predicate<Chunk> filter) {
    List<Chunk> held = new ArrayList<>();
    for (Resident resident : ticketed) {
      Chunk chunk = resident.chunk();
      if (chunk != null
          && filter.test(chunk)
          && resident.pos.around(1).stream().noneMatch(this::isBusy)) {
        held.add(chunk);
      }
    }
    return held;
  }

  /** On the tick. Minestom and the core hear of each unload outside the lock. */
  void sweep(Collection<Player> players) {
    List<Resident> evicted = evict(players);
    for (Resident resident : evicted) {
      Chunk chunk = resident.chunk();
      if (chunk != null) {
        Guard.run("Unloading a chunk", () -> unload.accept(chunk));
      }
      Objects.requireNonNull(leaving.remove(resident.pos)).complete(resident.pos);
    }
    evicted.stream()
        .filter(resident -> resident.announced)
        .forEach(resident -> events.publish(new StageEvent.ChunkUnloaded(world, resident.pos)));
  }

  private synchronized List<Resident> evict(Collection<Player> players) {
    sweeps++;
    views.update(players, this::lostFromView);
    // A player enters a world when the last chunk of their view is there. Until then nothing else
    // keeps the first chunks loaded, so a request counts for as long as any request made at about
    // the same time is still loading.
    unanswered.removeIf(resident -> !resident.isBusy());
    long oldestUnanswered =
        unanswered.stream().mapToLong(resident -> resident.askedAt).min().orElse(Long.MAX_VALUE);
    List<Resident> unwanted = new ArrayList<>();
    loose.removeIf(resident -> resident.tickets > 0 || views.hold(resident.pos));
    for (Resident resident : loose) {
      if (!resident.arrived || resident.askedAt >= oldestUnanswered - 1) {
        resident.wantedAt = sweeps;
      } else if (sweeps - resident.wantedAt > GRACE && unwanted.size() < MOST_UNLOADS_IN_A_SWEEP) {
        if (resident.isBusy() || resident.hasViewers()) {
          resident.wantedAt = sweeps;
        } else {
          unwanted.add(resident);
        }
      }
    }
    for (Resident resident : unwanted) {
      residents.remove(resident.pos.key());
      loose.remove(resident);
      leaving.put(resident.pos, new CompletableFuture<>());
    }
    return unwanted;
  }

  private void lostFromView(long chunk) {
    Resident resident = residents.get(chunk);
    if (resident != null) {
      loose.add(resident);
      resident.wantedAt = sweeps;
    }
  }

  private Resident admit(ChunkPos pos) {
    Resident resident = residents.get(pos.key());
    if (resident == null) {
      var vacated = leaving.getOrDefault(pos, CompletableFuture.completedFuture(pos));
      Resident admitted = new Resident(pos, vacated.thenCompose(load));
      residents.put(pos.key(), admitted);
      loose.add(admitted);
      whenReady(admitted, outcome -> arrive(admitted, outcome));
      resident = admitted;
    }
    resident.wantedAt = sweeps;
    return resident;
  }

  private void whenReady(Resident resident, Consumer<Load> then) {
    Futures.then(
        resident.ready,
        scheduler.at(world, resident.pos),
        chunk -> then.accept(Outcome.of(chunk)),
        _ -> then.accept(Load.FAILED)); // Minestom has reported it.
  }

  /** On the tick, before any ticket's holder hears of the chunk. */
  private void arrive(Resident resident, Load outcome) {
    synchronized (this) {
      resident.arrived = true;
    }
    if (outcome == Load.LOADED && !resident.announced) {
      resident.announced = true;
      events.publish(new StageEvent.ChunkLoaded(world, resident.pos));
    }
  }

  private synchronized void release(Resident resident) {
    if (--resident.tickets == 0) {
      ticketed.remove(resident);
      loose.add(resident);
    }
    resident.wantedAt = sweeps;
    tickets--;
  }

  private boolean isBusy(ChunkPos pos) {
    Resident resident = residents.get(pos.key());
    return resident != null && resident.isBusy();
  }
}
