package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.minestom.chunk.LiveView;
import dev.sojourn.minestom.light.Lighting;
import dev.sojourn.minestom.light.LitChunk;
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
  private final Terrain terrain;
  private final Workshop workshop;
  private final Lighting lighting;
  private final Edits edits;
  private final SourceLoader loader;
  private final TicketedInstance instance;
  private final Handle upkeep;

  MinestomWorld(
      String id, RegistryKey<DimensionType> dimension, Terrain terrain, Workshop workshop) {
    Scheduler scheduler = workshop.scheduler();
    this.id = id;
    this.terrain = terrain;
    this.workshop = workshop;
    this.lighting = new Lighting(scheduler.global(), scheduler.offThread());
    this.edits = new Edits(workshop.blocks(), lighting::changed);
    this.loader = new SourceLoader(id, terrain, edits, lighting, workshop);
    this.instance = new TicketedInstance(id, dimension, loader, workshop);
    LitChunk.trackClients(instance);
    workshop.process().instance().registerInstance(instance);
    var packets = new HeldPackets(instance.residents(), workshop.loaders(terrain));
    this.upkeep =
        scheduler.every(
            Residents.SWEEP_TICKS,
            () -> {
              instance.residents().sweep(instance.getPlayers());
              packets.prepare();
            });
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
    return terrain.environment();
  }

  @Override
  public Handle hold(ChunkPos chunk, Consumer<Load> then) {
    return instance.residents().hold(chunk, then);
  }

  @Override
  public Optional<ChunkView> chunk(ChunkPos chunk) {
    return Optional.ofNullable(instance.getChunk(chunk.x(), chunk.z()))
        .filter(loaded -> Outcome.of(loaded) == Load.LOADED)
        .map(loaded -> new LiveView(loaded, workshop.blocks(), workshop.process().biome()));
  }

  @Override
  public Optional<Path> regionFolder() {
    return terrain.regionFolder();
  }

  @Override
  public boolean generates() {
    return terrain.generates();
  }

  @Override
  public String incarnation() {
    return terrain.incarnation();
  }

  @Override
  public CompletableFuture<List<StructureStart>> structuresNear(ChunkPos centre, int radius) {
    return CompletableFuture.supplyAsync(
        () -> terrain.source().structuresNear(centre, radius), workshop.scheduler().offThread());
  }

  /**
   * Sets a block until its chunk unloads, as a door that is opened. It is not stored, and does
   * nothing where no chunk is loaded. {@link Overlay} makes changes that last.
   */
  public void setBlock(BlockPos pos, Block block) {
    edits.touch(pos, block);
  }

  /** The chunks in memory or on their way there, the barriers beyond the edge included. */
  public int loadedChunks() {
    return instance.residents().size();
  }

  /** The tickets that are open. */
  public int tickets() {
    return instance.residents().tickets();
  }

  Edits edits() {
    return edits;
  }

  Handle raise(Box bounds, Consumer<ChunkContent> painter) {
    if (!(terrain.source() instanceof Buildings buildings)) {
      throw new IllegalArgumentException("'" + id + "' is not a void world");
    }
    return buildings.raise(bounds, painter, this::repaint);
  }

  void close() {
    upkeep.close();
    loader.close();
    if (instance.getPlayers().stream().noneMatch(Player::isOnline)) {
      workshop.process().instance().unregisterInstance(instance);
    }
  }

  private void repaint(ChunkPos chunk) {
    if (!instance.residents().rework(chunk, loader::repaint)) {
      lighting.changed(chunk);
    }
  }
}
