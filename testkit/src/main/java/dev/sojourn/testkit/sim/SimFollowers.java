package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The simulation's followers, which walk straight at their leaders, through anything. */
public final class SimFollowers implements Followers {
  /** In blocks. */
  private static final double HEEL = 3;

  /** In blocks a tick. */
  private static final double STRIDE = 0.25;

  private final SimWorlds worlds;
  private final SimScheduler scheduler;
  private final List<Pet> pets = new ArrayList<>();

  SimFollowers(SimWorlds worlds, SimScheduler scheduler) {
    this.worlds = worlds;
    this.scheduler = scheduler;
  }

  @Override
  public Optional<Follower> spawn(Player leader, String type, Message name, Location at) {
    scheduler.requireSoleOwner("Followers.spawn");
    if (!Ids.full(type).startsWith("minecraft:") || !isLoaded(at)) {
      return Optional.empty();
    }
    Pet pet = new Pet((SimPlayer) leader, name, at);
    pets.add(pet);
    return Optional.of(pet);
  }

  /** Those that are present, oldest first. */
  public List<Pet> all() {
    return List.copyOf(pets);
  }

  void tick() {
    pets.removeIf(pet -> !isLoaded(pet.place));
    pets.forEach(Pet::step);
  }

  private boolean isLoaded(Location at) {
    return worlds.get(at.world()).isLoaded(at.chunk());
  }

  /** One follower. */
  public final class Pet implements Follower {
    private final SimPlayer leader;
    private final Message name;
    private Location place;

    private Pet(SimPlayer leader, Message name, Location place) {
      this.leader = leader;
      this.name = name;
      this.place = place;
    }

    public Message name() {
      return name;
    }

    @Override
    public boolean isPresent() {
      return pets.contains(this);
    }

    @Override
    public Location location() {
      return place;
    }

    @Override
    public void close() {
      pets.remove(this);
    }

    private void step() {
      Location goal = leader.place();
      double distance = place.distanceTo(goal);
      if (distance > HEEL && Double.isFinite(distance)) {
        double share = STRIDE / distance;
        place = place.plus((goal.x() - place.x()) * share, 0, (goal.z() - place.z()) * share);
      }
    }
  }
}
