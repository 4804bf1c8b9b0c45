package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.light.LitChunk;
import dev.sojourn.minestom.light.WorldLightEngine;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World.LoadResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;

/** One world, and the instance that shows it. Any thread. */
public final class MinestomWorld implements InstanceWorld {
  private final String id;
  private final WorldTerrainSource source;
  private final MinestomWorldContext context;
  private final WorldLightEngine light;
  private final BlockEditLayers edits;
  private final ChunkSourceLoader loader;
  private final TicketedInstance instance;
  private final ResourceHandle sweepTimer;

  MinestomWorld(
      String id,
      RegistryKey<DimensionType> dimension,
      WorldTerrainSource source,
      MinestomWorldContext context) {
    Scheduler scheduler = context.scheduler();
    this.id = id;
    this.source = source;
    this.context = context;
    this.light = new WorldLightEngine(scheduler.global(), scheduler.offThread());
    this.edits = new BlockEditLayers(context.blocks(), light::changed);
    this.loader = new ChunkSourceLoader(id, source, edits, light, context);
    this.instance = new TicketedInstance(id, dimension, loader, context);
    LitChunk.trackClients(instance);
    context.process().instance().registerInstance(instance);

    this.sweepTimer = scheduler.every(LoadedChunkTracker.SWEEP_TICKS, this::sweep);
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
    return source.environment();
  }

  @Override
  public ResourceHandle addTicket(ChunkPos chunk, Consumer<LoadResult> then) {
    return instance.chunkTracker().hold(chunk, then);
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    return Optional.ofNullable(instance.getChunk(chunk.x(), chunk.z()))
        .filter(loaded -> ChunkLoadResultTag.of(loaded) == LoadResult.LOADED)
        .map(context::view);
  }

  @Override
  public Optional<Path> regionFolder() {
    return source.regionFolder();
  }

  @Override
  public boolean generates() {
    return source.generates();
  }

  @Override
  public String fingerprint() {
    return source.fingerprint();
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return CompletableFuture.supplyAsync(
        () -> source.source().structuresNear(centre, radius), context.scheduler().offThread());
  }

  @Override
  public ResourceHandle showBlock(BlockPos pos, BlockState state) {
    return edits.addTemporary(pos, state);
  }

  /**
   * Sets a block until its chunk unloads, as a door that is opened. It is not stored, and does
   * nothing where no chunk is loaded. {@link BlockOverlay} makes changes that last.
   */
  public void setBlock(BlockPos pos, Block block) {
    edits.setUntilUnload(pos, block);
  }

  /** The chunks in memory or on their way there, the barriers beyond the edge included. */
  public int loadedChunks() {
    return instance.chunkTracker().size();
  }

  /** The tickets that are open. */
  public int tickets() {
    return instance.chunkTracker().tickets();
  }

  BlockEditLayers edits() {
    return edits;
  }

  ResourceHandle paint(BlockBox bounds, Consumer<ChunkContent> painter) {
    if (!(source.source() instanceof VoidWorldChunkSource voidSource)) {
      throw new IllegalArgumentException("'" + id + "' is not a void world");
    }
    return voidSource.add(bounds, painter, this::reloadChunk);
  }

  void close() {
    sweepTimer.close();
    loader.close();
    if (instance.getPlayers().stream().noneMatch(Player::isOnline)) {
      context.process().instance().unregisterInstance(instance);
    }
  }

  private void sweep() {
    instance.chunkTracker().sweep(instance.getPlayers());
    loader.repackTicketed(instance.chunkTracker());
  }

  private void reloadChunk(ChunkPos chunk) {
    if (!instance.chunkTracker().rework(chunk, loader::reloadInPlace)) {
      light.changed(chunk);
    }
  }
}
