package dev.sojourn.minestom.bridge;

import dev.sojourn.minestom.world.InstanceWorld;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.World;
import java.util.Optional;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;

/** Turns the core's locations into Minestom's instances and positions, and back. Any thread. */
public final class LocationConverter {
  private final MinestomWorlds worlds;

  public LocationConverter(MinestomWorlds worlds) {
    this.worlds = worlds;
  }

  public static Pos pos(Location at) {
    return new Pos(at.x(), at.y(), at.z(), at.yaw(), at.pitch());
  }

  public static Location location(String world, Pos at) {
    return new Location(world, at.x(), at.y(), at.z(), at.yaw(), at.pitch());
  }

  public Optional<InstanceWorld> world(String id) {
    return worlds.any(id);
  }

  /** An instance that Sojourn was not given goes by its UUID. */
  public String idOf(Instance instance) {
    return worlds.anyOf(instance).map(World::id).orElseGet(() -> instance.getUuid().toString());
  }

  /** The location's instance, if an entity can be put there now without loading a chunk. */
  public Optional<Instance> ifLoaded(Location at) {
    return world(at.world())
        .filter(world -> world.chunk(at.chunk()).isPresent())
        .map(InstanceWorld::instance)
        .filter(instance -> EntityPlacement.isReady(instance, pos(at)));
  }
}
