package dev.sojourn.minestom.mob;

import dev.sojourn.minestom.bridge.EntityPlacement;
import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.prop.LocalizedEntityText;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.FollowerMobs;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** Spawns followers, which walk as mobs do. */
public final class MinestomFollowers implements FollowerMobs, ResourceHandle {
  private final LocationConverter locationConverter;
  private final LocalizedEntityText localizedEntityText;
  private final Set<Spawned> open = new HashSet<>();

  public MinestomFollowers(
      LocationConverter locationConverter, LocalizedEntityText localizedEntityText) {
    this.locationConverter = locationConverter;
    this.localizedEntityText = localizedEntityText;
  }

  @Override
  public Optional<Follower> spawn(Player leader, String type, Message name, Location at) {
    return MinestomRegistryFinder.find(type, EntityType::fromKey)
        .filter(MinestomMobs::isMob)
        .flatMap(kind ->
            locationConverter
                .ifLoaded(at)
                .map(instance ->
                    place(
                        new FollowerEntity(
                            kind, MinestomPlayer.of(leader).entity(), name, localizedEntityText),
                        instance,
                        at)));
  }

  @Override
  public void close() {
    List.copyOf(open).forEach(Spawned::close);
  }

  private Follower place(FollowerEntity followerEntity, Instance instance, Location at) {
    Spawned spawned = new Spawned(followerEntity, at.world());
    open.add(spawned);
    EntityPlacement.place(followerEntity, instance, LocationConverter.pos(at));
    return spawned;
  }

  private final class Spawned implements Follower {
    private final FollowerEntity followerEntity;
    private final String world;

    Spawned(FollowerEntity followerEntity, String world) {
      this.followerEntity = followerEntity;
      this.world = world;
    }

    @Override
    public boolean isPresent() {
      return !followerEntity.isRemoved();
    }

    @Override
    public Location location() {
      return LocationConverter.location(world, followerEntity.getPosition());
    }

    @Override
    public void close() {
      open.remove(this);
      followerEntity.remove();
    }
  }
}
