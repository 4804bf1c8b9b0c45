package dev.sojourn.minestom.world;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World.LoadResult;
import dev.sojourn.platform.game.GameplayEvent;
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
final class AdoptedHostWorld implements InstanceWorld {
  private final String id;
  private final Instance instance;
  private final Optional<RegionFolder> files;
  private final MinestomWorldContext context;
  private final FakeBlocks fakeBlocks;
  private final Map<ChunkPos, Integer> tickets = new ConcurrentHashMap<>();

  AdoptedHostWorld(
      String id, Instance instance, Optional<Path> regionFolder, MinestomWorldContext context) {
    this.id = id;
    this.instance = instance;
    this.files = regionFolder.map(folder -> new RegionFolder(folder, environment()));
    this.context = context;
    this.fakeBlocks = new FakeBlocks(instance);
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
  public WorldEnvironment environment() {
    if (instance.getCachedDimensionType().hasCeiling()) {
      return WorldEnvironment.NETHER;
    }
    return instance.getDimensionType().equals(DimensionType.THE_END)
        ? WorldEnvironment.END
        : WorldEnvironment.OVERWORLD;
  }

  @Override
  public ResourceHandle addTicket(ChunkPos chunk, Consumer<LoadResult> then) {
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
    return Optional.ofNullable(instance.getChunk(chunk.x(), chunk.z())).map(context::view);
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
        context.scheduler().offThread());
  }

  @Override
  public boolean hasFakeBlock(int x, int y, int z) {
    return fakeBlocks.isAt(new BlockPos(x, y, z));
  }

  @Override
  public ResourceHandle showBlock(BlockPos pos, BlockState state) {
    return fakeBlocks.show(pos, context.blocks().block(state));
  }

  FakeBlocks fakeBlocks() {
    return fakeBlocks;
  }

  /** The host has loaded a chunk. On the tick. */
  void loaded(ChunkPos chunk) {
    context.events().publish(new GameplayEvent.ChunkLoaded(id, chunk));
  }

  /** The host has unloaded a chunk. On the tick. */
  void unloaded(ChunkPos chunk) {
    context.events().publish(new GameplayEvent.ChunkUnloaded(id, chunk));
    if (tickets.containsKey(chunk)) {
      load(chunk, _ -> {});
    }
  }

  /** Asks on the tick, as Minestom does: the host's loader may not be safe anywhere else. */
  private void load(ChunkPos chunk, Consumer<LoadResult> then) {
    Executor tick = context.scheduler().global();
    tick.execute(() -> {
      if (!instance.isRegistered() || !tickets.containsKey(chunk)) {
        then.accept(LoadResult.FAILED);
        return;
      }
      FutureCallbacks.then(
          instance.loadChunk(chunk.x(), chunk.z()),
          tick,
          _ -> confirm(chunk, then),
          _ -> then.accept(LoadResult.FAILED)); // Minestom has reported it.
    });
  }

  /** The host may have unloaded it between its loading and this turn. */
  private void confirm(ChunkPos chunk, Consumer<LoadResult> then) {
    if (instance.isChunkLoaded(chunk.x(), chunk.z())) {
      then.accept(LoadResult.LOADED);
    } else {
      load(chunk, then);
    }
  }
}
