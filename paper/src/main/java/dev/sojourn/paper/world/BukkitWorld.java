package dev.sojourn.paper.world;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.guest.CountedTickets;
import dev.sojourn.core.platform.guest.HostChunks;
import dev.sojourn.formats.anvil.BukkitLayout;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.paper.flavour.Flavour;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.bukkit.WorldBorder;
import org.bukkit.block.data.BlockData;

/** One of the server's worlds, from its load until its unload. */
public final class BukkitWorld implements World {
  private final org.bukkit.World world;
  private final Flavour flavour;
  private final String id;
  private final String incarnation;
  private final RegionFolder files;
  private final CountedTickets tickets;
  private final Scheduler scheduler;
  private final Map<BlockData, BlockState> states = new ConcurrentHashMap<>();
  private volatile Border border;
  private volatile boolean closed;

  BukkitWorld(org.bukkit.World world, Flavour flavour, HostChunks chunks, Scheduler scheduler) {
    this.world = world;
    this.flavour = flavour;
    this.scheduler = scheduler;
    id = world.getName();
    incarnation = world.getUID() + " " + world.getSeed();
    Environment environment =
        switch (world.getEnvironment()) {
          case NETHER -> Environment.NETHER;
          case THE_END -> Environment.END;
          default -> Environment.OVERWORLD;
        };
    Path folder = world.getWorldFolder().toPath();
    files =
        new RegionFolder(
            BukkitLayout.regionFolder(folder, environment, world.getKey().toString()), environment);
    tickets = new CountedTickets(id, chunks, scheduler);
    border = borderOf(world);
  }

  public org.bukkit.World bukkit() {
    return world;
  }

  /** Whether one of our tickets keeps the chunk loaded. Any thread. */
  public boolean isHeld(ChunkPos chunk) {
    return tickets.isHeld(chunk);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String incarnation() {
    return incarnation;
  }

  @Override
  public Environment environment() {
    return files.environment();
  }

  @Override
  public Border border() {
    return border;
  }

  @Override
  public Handle hold(ChunkPos chunk, Consumer<Load> then) {
    return tickets.hold(chunk, then);
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    return !closed && world.isChunkLoaded(chunk.x(), chunk.z())
        ? Optional.of(new LiveChunk(world, flavour, chunk, states))
        : Optional.empty();
  }

  @Override
  public Optional<Path> regionFolder() {
    return Optional.of(files.path());
  }

  @Override
  public boolean generates() {
    return true;
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return CompletableFuture.supplyAsync(
        () -> files.structuresNear(centre, radius), scheduler.offThread());
  }

  /** Call it on the global thread, which may read the border on Folia too. */
  void readBorder() {
    border = borderOf(world);
  }

  void close() {
    closed = true;
    tickets.close();
  }

  private static Border borderOf(org.bukkit.World world) {
    WorldBorder border = world.getWorldBorder();
    return new Border(border.getCenter().getX(), border.getCenter().getZ(), border.getSize() / 2);
  }
}
