package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World.LoadResult;
import dev.sojourn.platform.game.GameplayEvent;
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
final class LoadedChunkTracker {
  static final int SWEEP_TICKS = 5;

  /** How many sweeps a chunk outlasts its last reason to stay: about a second. */
  private static final int GRACE_SWEEPS = 4;

  private static final int MAX_UNLOADS_PER_SWEEP = 1024;

  private final String world;
  private final Function<ChunkPos, CompletableFuture<Chunk>> load;
  private final Consumer<Chunk> unload;
  private final Scheduler scheduler;
  private final EventBus events;

  private final Long2ObjectMap<TrackedChunk> chunks = new Long2ObjectOpenHashMap<>();
  private final PlayerViewCounter views = new PlayerViewCounter();

  // So that a sweep need not look into each of thousands of chunks that are only seen.
  private final Set<TrackedChunk> ticketed = new HashSet<>();
  private final Set<TrackedChunk> unanswered = new HashSet<>();

  /** All that neither a ticket nor a view holds, and some that the next sweep will find held. */
  private final Set<TrackedChunk> unloadCandidates = new LinkedHashSet<>();

  private long sweeps;
  private int tickets;

  /** A new load waits for these, or Minestom would answer it with the chunk that is leaving. */
  private final Map<ChunkPos, CompletableFuture<ChunkPos>> unloading = new ConcurrentHashMap<>();

  LoadedChunkTracker(
      String world,
      Function<ChunkPos, CompletableFuture<Chunk>> load,
      Consumer<Chunk> unload,
      Scheduler scheduler,
      EventBus events) {
    this.world = world;
    this.load = load;
    this.unload = unload;
    this.scheduler = scheduler;
    this.events = events;
  }

  synchronized ResourceHandle hold(ChunkPos pos, Consumer<LoadResult> then) {
    TrackedChunk entry = track(pos);
    entry.tickets++;
    tickets++;
    ticketed.add(entry);
    AtomicBoolean open = new AtomicBoolean(true);
    Consumer<LoadResult> answer =
        outcome -> {
          onLoaded(entry, outcome);
          if (open.get()) {
            then.accept(outcome);
          }
        };
    whenReady(entry, answer);
    return () -> {
      if (open.getAndSet(false)) {
        release(entry);
      }
    };
  }

  /** Minestom's request, for a player's view, a teleport or a spawn. */
  synchronized CompletableFuture<Chunk> request(ChunkPos pos) {
    TrackedChunk entry = track(pos);
    entry.askedAt = sweeps;
    if (entry.isBusy()) {
      unanswered.add(entry);
    }
    return entry.ready.copy();
  }

  /**
   * Does more work on a chunk that is loaded or loading. Whoever wants it from now on waits.
   *
   * @return false if there is no such chunk
   */
  synchronized boolean rework(ChunkPos pos, Function<Chunk, CompletableFuture<Chunk>> work) {
    TrackedChunk entry = chunks.get(pos.key());
    if (entry != null) {
      entry.ready = entry.ready.thenCompose(work);
    }
    return entry != null;
  }

  synchronized int size() {
    return chunks.size();
  }

  synchronized int tickets() {
    return tickets;
  }

  /** The chunks that tickets hold, less those whose light a loading neighbour may yet change. */
  synchronized List<Chunk> heldAndSettled(Predicate<Chunk> filter) {
    List<Chunk> held = new ArrayList<>();
    for (TrackedChunk entry : ticketed) {
      Chunk chunk = entry.chunk();
      if (chunk != null
          && filter.test(chunk)
          && entry.pos.around(1).stream().noneMatch(this::isBusy)) {
        held.add(chunk);
      }
    }
    return held;
  }

  /** On the tick. Minestom and the engine hear of each unload outside the lock. */
  void sweep(Collection<Player> players) {
    List<TrackedChunk> evicted = evict(players);
    for (TrackedChunk entry : evicted) {
      Chunk chunk = entry.chunk();
      if (chunk != null) {
        ExceptionGuard.run("Unloading a chunk", () -> unload.accept(chunk));
      }
      Objects.requireNonNull(unloading.remove(entry.pos)).complete(entry.pos);
    }
    evicted.stream()
        .filter(entry -> entry.announced)
        .forEach(entry -> events.publish(new GameplayEvent.ChunkUnloaded(world, entry.pos)));
  }

  private synchronized List<TrackedChunk> evict(Collection<Player> players) {
    sweeps++;
    views.update(players, this::lostFromView);
    // A player enters a world when the last chunk of their view is there. Until then nothing else
    // keeps the first chunks loaded, so a request counts for as long as any request made at about
    // the same time is still loading.
    unanswered.removeIf(entry -> !entry.isBusy());
    long oldestUnanswered =
        unanswered.stream().mapToLong(entry -> entry.askedAt).min().orElse(Long.MAX_VALUE);
    List<TrackedChunk> unwanted = new ArrayList<>();
    unloadCandidates.removeIf(entry -> entry.tickets > 0 || views.isInView(entry.pos));
    for (TrackedChunk entry : unloadCandidates) {
      if (!entry.arrived || entry.askedAt >= oldestUnanswered - 1) {
        entry.wantedAt = sweeps;
      } else if (sweeps - entry.wantedAt > GRACE_SWEEPS
          && unwanted.size() < MAX_UNLOADS_PER_SWEEP) {
        if (entry.isBusy() || entry.hasViewers()) {
          entry.wantedAt = sweeps;
        } else {
          unwanted.add(entry);
        }
      }
    }
    for (TrackedChunk entry : unwanted) {
      chunks.remove(entry.pos.key());
      unloadCandidates.remove(entry);
      unloading.put(entry.pos, new CompletableFuture<>());
    }
    return unwanted;
  }

  private void lostFromView(long chunk) {
    TrackedChunk entry = chunks.get(chunk);
    if (entry != null) {
      unloadCandidates.add(entry);
      entry.wantedAt = sweeps;
    }
  }

  private TrackedChunk track(ChunkPos pos) {
    TrackedChunk entry = chunks.get(pos.key());
    if (entry == null) {
      var vacated = unloading.getOrDefault(pos, CompletableFuture.completedFuture(pos));
      TrackedChunk admitted = new TrackedChunk(pos, vacated.thenCompose(load));
      chunks.put(pos.key(), admitted);
      unloadCandidates.add(admitted);
      whenReady(admitted, outcome -> onLoaded(admitted, outcome));
      entry = admitted;
    }
    entry.wantedAt = sweeps;
    return entry;
  }

  private void whenReady(TrackedChunk entry, Consumer<LoadResult> then) {
    FutureCallbacks.then(
        entry.ready,
        scheduler.at(world, entry.pos),
        chunk -> then.accept(ChunkLoadResultTag.of(chunk)),
        _ -> then.accept(LoadResult.FAILED)); // Minestom has reported it.
  }

  /** On the tick, before any ticket's holder hears of the chunk. */
  private void onLoaded(TrackedChunk entry, LoadResult outcome) {
    synchronized (this) {
      entry.arrived = true;
    }
    if (outcome == LoadResult.LOADED && !entry.announced) {
      entry.announced = true;
      events.publish(new GameplayEvent.ChunkLoaded(world, entry.pos));
    }
  }

  private synchronized void release(TrackedChunk entry) {
    if (--entry.tickets == 0) {
      ticketed.remove(entry);
      unloadCandidates.add(entry);
    }
    entry.wantedAt = sweeps;
    tickets--;
  }

  private boolean isBusy(ChunkPos pos) {
    TrackedChunk entry = chunks.get(pos.key());
    return entry != null && entry.isBusy();
  }
}
