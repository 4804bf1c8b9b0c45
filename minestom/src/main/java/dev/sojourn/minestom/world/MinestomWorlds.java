package dev.sojourn.minestom.world;

import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.World;
import dev.sojourn.platform.game.GameWorlds;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.key.Key;
import net.minestom.server.ServerProcess;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.WorldBorder;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;

/** The server's worlds, in the order in which they were opened. Any thread. */
public final class MinestomWorlds implements GameWorlds, ResourceHandle {
  private final MinestomWorldContext context;
  private final List<MinestomWorld> worlds = new CopyOnWriteArrayList<>();
  private final HostWorldRegistry hosted;

  public MinestomWorlds(ServerProcess process, Scheduler scheduler, EventBus events) {
    this.context = MinestomWorldContext.open(process, scheduler, events);
    this.hosted = new HostWorldRegistry(context);
  }

  /** Adopts an instance of the server that embeds Sojourn. It stays that server's own. */
  public void adopt(String id, Instance instance, Optional<Path> regionFolder) {
    hosted.adopt(id, instance, regionFolder);
  }

  /**
   * Opens a world whose terrain comes from {@code source}, and is never written back.
   *
   * @param id also the name of the dimension that clients are told, so it has the form of an id
   */
  public MinestomWorld open(
      String id,
      WorldEnvironment environment,
      ChunkSource source,
      Optional<Path> regionFolder,
      boolean generates) {
    return open(
        id,
        DimensionTypeFactory.of(environment),
        new WorldTerrainSource(environment, source, regionFolder, generates, ""));
  }

  /**
   * Opens a saved dimension with its own height, biomes and border. Call it before the server
   * starts: clients are told of the first two only as they log in.
   */
  public MinestomWorld open(SavedDimension saved) {
    WorldEnvironment environment = saved.regions().environment();
    saved.biomes().forEach((id, biome) -> context.process().biome().register(Key.key(id), biome));
    MinestomWorld world =
        open(
            environment.id(),
            DimensionTypeFactory.resized(context.process(), environment, saved.height()),
            new WorldTerrainSource(
                environment,
                saved.regions(),
                Optional.of(saved.regions().path()),
                false,
                saved.fingerprint()));
    SavedWorldBorder border = saved.border();
    world
        .instance()
        .setWorldBorder(
            WorldBorder.DEFAULT_BORDER
                .withCenter(border.centreX(), border.centreZ())
                .withDiameter(border.size()));
    return world;
  }

  /**
   * Opens a world of nothing, in which {@link MinestomInstances} places layouts. If the first is
   * opened after the server has started, it is too late to register a type of dimension, and it has
   * the overworld's.
   */
  public MinestomWorld openVoid(String id) {
    return open(
        id,
        DimensionTypeFactory.ofVoid(context.process()),
        new WorldTerrainSource(
            VoidWorldChunkSource.ENVIRONMENT,
            new VoidWorldChunkSource(),
            Optional.empty(),
            true,
            ""));
  }

  @Override
  public List<World> all() {
    return Stream.<World>concat(hosted.named().stream(), worlds.stream()).toList();
  }

  @Override
  public Optional<World> find(String id) {
    return any(id).map(World.class::cast);
  }

  @Override
  public Set<String> biomes() {
    return context.process().biome().keys().stream()
        .map(RegistryKey::name)
        .collect(Collectors.toSet());
  }

  @Override
  public ResourceHandle showBlock(String id, BlockPos pos, BlockState state) {
    return any(id)
        .orElseThrow(() -> new IllegalArgumentException("There is no world '" + id + "'"))
        .showBlock(pos, state);
  }

  @Override
  public boolean isInstanceWorld(String id) {
    return id.equals(MinestomInstances.WORLD);
  }

  /** Opened or adopted, where {@link #world} finds only the first kind. */
  public Optional<InstanceWorld> any(String id) {
    return world(id).map(InstanceWorld.class::cast).or(() -> hosted.find(id));
  }

  /** Opened or adopted, where {@link #of} finds only the first kind. */
  public Optional<InstanceWorld> anyOf(Instance instance) {
    return of(instance).map(InstanceWorld.class::cast).or(() -> hosted.of(instance));
  }

  public Optional<MinestomWorld> world(String id) {
    for (MinestomWorld world : worlds) {
      if (world.id().equals(id)) {
        return Optional.of(world);
      }
    }
    return Optional.empty();
  }

  /**
   * The opened world of an instance. It uses a loop and not a stream, because every look-up of a
   * player's location comes through here.
   */
  public Optional<MinestomWorld> of(Instance instance) {
    for (MinestomWorld world : worlds) {
      if (world.instance().equals(instance)) {
        return Optional.of(world);
      }
    }
    return Optional.empty();
  }

  /** An instance that Sojourn was not given goes by its UUID. */
  public String idOf(Instance instance) {
    return anyOf(instance).map(World::id).orElseGet(() -> instance.getUuid().toString());
  }

  /** The location's instance, if an entity can be put there now without loading a chunk. */
  public Optional<Instance> ifLoaded(Location at) {
    return any(at.world())
        .filter(world -> world.chunk(at.chunk()).isPresent())
        .map(InstanceWorld::instance)
        .filter(instance -> EntityPlacement.isReady(instance, LocationConverter.pos(at)));
  }

  /** In all worlds. */
  public int loadedChunks() {
    return worlds.stream().mapToInt(MinestomWorld::loadedChunks).sum();
  }

  /** The tickets that are open in all worlds. */
  public int tickets() {
    return worlds.stream().mapToInt(MinestomWorld::tickets).sum();
  }

  /** Starts no more reads from any source, and takes each world without players off the server. */
  @Override
  public synchronized void close() {
    hosted.close();
    worlds.forEach(MinestomWorld::close);
    worlds.clear();
    context.shutDown();
  }

  private synchronized MinestomWorld open(
      String id, RegistryKey<DimensionType> dimension, WorldTerrainSource terrain) {
    if (world(id).isPresent()) {
      throw new IllegalArgumentException("The world '" + id + "' is open already");
    }
    MinestomWorld world = new MinestomWorld(id, dimension, terrain, context);
    worlds.add(world);
    return world;
  }
}
