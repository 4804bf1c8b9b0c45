package dev.sojourn.minestom.mob;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.game.Moves;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Registered;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.prop.Captions;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** Spawns followers, which walk as mobs do. */
public final class MinestomFollowers implements Followers, Handle {
  private final Places places;
  private final Captions captions;
  private final Set<Spawned> open = new HashSet<>();

  public MinestomFollowers(Places places, Captions captions) {
    this.places = places;
    this.captions = captions;
  }

  @Override
  public Optional<Follower> spawn(Player leader, String type, Message name, Location at) {
    return Registered.find(type, EntityType::fromKey)
        .filter(MinestomMobs::isMob)
        .flatMap(kind ->
            places
                .ifLoaded(at)
                .map(instance ->
                    place(
                        new Pet(kind, MinestomPlayer.of(leader).entity(), name, captions),
                        instance,
                        at)));
  }

  @Override
  public void close() {
    List.copyOf(open).forEach(Spawned::close);
  }

  private Follower place(Pet pet, Instance instance, Location at) {
    Spawned spawned = new Spawned(pet, at.world());
    open.add(spawned);
    Moves.place(pet, instance, Places.pos(at));
    return spawned;
  }

  private final class Spawned implements Follower {
    private final Pet pet;
    private final String world;

    Spawned(Pet pet, String world) {
      this.pet = pet;
      this.world = world;
    }

    @Override
    public boolean isPresent() {
      return !pet.isRemoved();
    }

    @Override
    public Location location() {
      return Places.location(world, pet.getPosition());
    }

    @Override
    public void close() {
      open.remove(this);
      pet.remove();
    }
  }
}
