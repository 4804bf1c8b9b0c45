package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.block.ChunkSource;
import dev.sojourn.formats.block.Environment;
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
public final class MinestomWorlds implements Worlds, Handle {
  private final Workshop workshop;
  private final List<MinestomWorld> worlds = new CopyOnWriteArrayList<>();
  private final HostWorlds hosted;

  public MinestomWorlds(ServerProcess process, Scheduler scheduler, Events events) {
    this.workshop = Workshop.open(process, scheduler, events);
    this.hosted = new HostWorlds(workshop);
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
      Environment environment,
      ChunkSource source,
      Optional<Path> regionFolder,
      boolean generates) {
    return open(
        id,
        Dimensions.of(environment),
        new Terrain(environment, source, regionFolder, generates, ""));
  }

  /**
   * Opens a saved dimension with its own height, biomes and border. Call it before the server
   * starts: clients are told of the first two only as they log in.
   */
  public MinestomWorld open(SavedDimension saved) {
    Environment environment = saved.regions().environment();
    saved.biomes().forEach((id, biome) -> workshop.process().biome().register(Key.key(id), biome));
    MinestomWorld world =
        open(
            environment.id(),
            Dimensions.resized(workshop.process(), environment, saved.height()),
            new Terrain(
                environment,
                saved.regions(),
                Optional.of(saved.regions().path()),
                false,
                saved.incarnation()));
    SavedBorder border = saved.border();
    world
        .instance()
        .setWorldBorder(
            WorldBorder.DEFAULT_BORDER
                .withCenter(border.centreX(), border.centreZ())
                .withDiameter(border.size()));
    return world;
  }

  /**
   * Opens a world of nothing, in which {@link MinestomScenery} raises buildings. If the first is
   * opened after the server has started, it is too late to register a type of dimension, and it has
   * the overworld's.
   */
  public MinestomWorld openVoid(String id) {
    return open(
        id,
        Dimensions.ofVoid(workshop.process()),
        new Terrain(Buildings.ENVIRONMENT, new Buildings(), Optional.empty(), true, ""));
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
    return workshop.process().biome().keys().stream()
        .map(RegistryKey::name)
        .collect(Collectors.toSet());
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
    workshop.shutDown();
  }

  private synchronized MinestomWorld open(
      String id, RegistryKey<DimensionType> dimension, Terrain terrain) {
    if (world(id).isPresent()) {
      throw new IllegalArgumentException("The world '" + id + "' is open already");
    }
    MinestomWorld world = new MinestomWorld(id, dimension, terrain, workshop);
    worlds.add(world);
    return world;
  }
}
