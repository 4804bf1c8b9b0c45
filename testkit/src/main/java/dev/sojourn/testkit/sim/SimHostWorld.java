package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.guest.CountedTickets;
import dev.sojourn.core.platform.guest.HostChunks;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * A simulated world as a plugin sees it: the host allows one ticket per chunk, and the core counts
 * its own tickets on top of that.
 */
public final class SimHostWorld implements World {
  private final SimWorld world;
  private final SimHost host;
  private final SimScheduler scheduler;
  private final CountedTickets tickets;
  private final Map<ChunkPos, Handle> pins = new HashMap<>();
  private String incarnation = "first";

  SimHostWorld(SimWorld world, SimHost host, SimScheduler scheduler) {
    this.world = world;
    this.host = host;
    this.scheduler = scheduler;
    this.tickets = new CountedTickets(world.id(), new Chunks(), scheduler);
  }

  /** The chunks on which the server has the plugin's ticket. */
  public Set<ChunkPos> pinned() {
    return Set.copyOf(pins.keySet());
  }

  /** Makes this another world of the same name. */
  public void reset() {
    incarnation = "after " + incarnation;
  }

  @Override
  public String id() {
    return world.id();
  }

  @Override
  public String incarnation() {
    return incarnation;
  }

  @Override
  public Environment environment() {
    return world.environment();
  }

  @Override
  public Border border() {
    return world.border();
  }

  @Override
  public Handle hold(ChunkPos chunk, Consumer<Load> then) {
    return tickets.hold(chunk, then);
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    return world.chunk(chunk);
  }

  @Override
  public Optional<Path> regionFolder() {
    return world.regionFolder();
  }

  @Override
  public boolean generates() {
    return world.generates();
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return world.structuresNear(centre, radius);
  }

  void close() {
    tickets.close();
  }

  private final class Chunks implements HostChunks {
    @Override
    public boolean isLoaded(ChunkPos chunk) {
      scheduler.requireOwner(id(), chunk, "HostChunks.isLoaded");
      return world.isLoaded(chunk);
    }

    @Override
    public Handle load(ChunkPos chunk, Consumer<Load> then) {
      scheduler.requireOwner(id(), chunk, "HostChunks.load");
      if (host.kind() == SimHost.Kind.SPIGOT) {
        return host.blockFor(chunk, () -> loadNow(chunk, then));
      }
      loadLater(chunk, then);
      return () -> {};
    }

    @Override
    public void pin(ChunkPos chunk) {
      if (!isLoaded(chunk) || pins.put(chunk, world.view(chunk)) != null) {
        throw new AssertionError(chunk + " was pinned twice, or before it had loaded");
      }
    }

    @Override
    public void unpin(ChunkPos chunk) {
      scheduler.requireOwner(id(), chunk, "HostChunks.unpin");
      Optional.ofNullable(pins.remove(chunk))
          .orElseThrow(() -> new AssertionError(chunk + " was not pinned"))
          .close();
    }

    @Override
    public void unpinAll() {
      pins.values().forEach(Handle::close);
      pins.clear();
    }

    private void loadNow(ChunkPos chunk, Consumer<Load> then) {
      try (Handle moment = world.view(chunk)) {
        if (world.isLoaded(chunk)) {
          then.accept(Load.LOADED);
        } else {
          // Only a ticket reports why a load failed.
          loadLater(chunk, then);
        }
      }
    }

    private void loadLater(ChunkPos chunk, Consumer<Load> then) {
      Handle[] ticket = new Handle[1];
      ticket[0] =
          world.hold(
              chunk,
              load -> {
                then.accept(load);
                ticket[0].close();
              });
    }
  }
}
