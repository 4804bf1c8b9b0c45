package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.minestom.chunk.LiveView;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import net.minestom.server.instance.Instance;
import net.minestom.server.world.DimensionType;

/**
 * An instance of a server that embeds Sojourn. Its chunks are loaded and read, and never written,
 * saved or unloaded. A ticket cannot stop the host from unloading one, so it loads it again.
 */
final class HostWorld implements InstanceWorld {
  private final String id;
  private final Instance instance;
  private final Optional<RegionFolder> files;
  private final Workshop workshop;
  private final Mirages mirages;
  private final Map<ChunkPos, Integer> tickets = new ConcurrentHashMap<>();

  HostWorld(String id, Instance instance, Optional<Path> regionFolder, Workshop workshop) {
    this.id = id;
    this.instance = instance;
    this.files = regionFolder.map(folder -> new RegionFolder(folder, environment()));
    this.workshop = workshop;
    this.mirages = new Mirages(instance);
  }

  @Override
  public Instance instance() {
    return instance;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public Environment environment() {
    if (instance.getCachedDimensionType().hasCeiling()) {
      return Environment.NETHER;
    }
    return instance.getDimensionType().equals(DimensionType.THE_END)
        ? Environment.END
        : Environment.OVERWORLD;
  }

  @Override
  public Handle hold(ChunkPos chunk, Consumer<Load> then) {
    AtomicBoolean open = new AtomicBoolean(true);
    tickets.merge(chunk, 1, Integer::sum);
    load(
        chunk,
        outcome -> {
          if (open.get()) {
            then.accept(outcome);
          }
        });
    return () -> {
      if (open.getAndSet(false)) {
        tickets.computeIfPresent(chunk, (_, count) -> count == 1 ? null : count - 1);
      }
    };
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    return Optional.ofNullable(instance.getChunk(chunk.x(), chunk.z()))
        .map(loaded -> new LiveView(loaded, workshop.blocks(), workshop.process().biome()));
  }

  @Override
  public Optional<Path> regionFolder() {
    return files.map(RegionFolder::path);
  }

  @Override
  public boolean generates() {
    return instance.generator() != null;
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return CompletableFuture.supplyAsync(
        () -> files.map(folder -> folder.structuresNear(centre, radius)).orElse(List.of()),
        workshop.scheduler().offThread());
  }

  @Override
  public boolean hasFakeBlock(int x, int y, int z) {
    return mirages.isAt(new BlockPos(x, y, z));
  }

  Handle cover(BlockPos pos, BlockState state) {
    return mirages.show(pos, workshop.blocks().block(state));
  }

  Mirages mirages() {
    return mirages;
  }

  /** The host has unloaded a chunk. On the tick. */
  void unloaded(ChunkPos chunk) {
    workshop.events().publish(new StageEvent.ChunkUnloaded(id, chunk));
    if (tickets.containsKey(chunk)) {
      load(chunk, _ -> {});
    }
  }

  /** Asks on the tick, as Minestom does: the host's loader may not be safe anywhere else. */
  private void load(ChunkPos chunk, Consumer<Load> then) {
    Executor tick = workshop.scheduler().global();
    tick.execute(() -> {
      if (!instance.isRegistered() || !tickets.containsKey(chunk)) {
        then.accept(Load.FAILED);
        return;
      }
      Futures.then(
          instance.loadChunk(chunk.x(), chunk.z()),
          tick,
          _ -> confirm(chunk, then),
          _ -> then.accept(Load.FAILED)); // Minestom has reported it.
    });
  }

  /** The host may have unloaded it between its loading and this turn. */
  private void confirm(ChunkPos chunk, Consumer<Load> then) {
    if (instance.isChunkLoaded(chunk.x(), chunk.z())) {
      then.accept(Load.LOADED);
    } else {
      load(chunk, then);
    }
  }
}
