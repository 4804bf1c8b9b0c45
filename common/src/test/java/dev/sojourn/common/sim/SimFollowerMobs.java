package dev.sojourn.common.sim;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Entities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The simulation's followers, which walk straight at their leaders, through anything. */
public final class SimFollowerMobs {
  /** In blocks. */
  private static final double FOLLOW_DISTANCE = 3;

  /** In blocks a tick. */
  private static final double SPEED = 0.25;

  private final SimWorlds worlds;
  private final SimScheduler scheduler;
  private final List<SimFollower> pets = new ArrayList<>();

  SimFollowerMobs(SimWorlds worlds, SimScheduler scheduler) {
    this.worlds = worlds;
    this.scheduler = scheduler;
  }

  Optional<Entities.Follower> spawn(Player leader, String type, Message name, Location at) {
    scheduler.requireMainThread("Followers.spawn");
    if (!NamespacedIds.withNamespace(type).startsWith("minecraft:") || !isLoaded(at)) {
      return Optional.empty();
    }
    SimFollower follower = new SimFollower((SimPlayer) leader, name, at);
    pets.add(follower);
    return Optional.of(follower);
  }

  /** Those that are present, oldest first. */
  public List<SimFollower> all() {
    return List.copyOf(pets);
  }

  void tick() {
    pets.removeIf(follower -> !isLoaded(follower.place));
    pets.forEach(SimFollower::step);
  }

  private boolean isLoaded(Location at) {
    return worlds.get(at.world()).isLoaded(at.chunk());
  }

  /** One follower. */
  public final class SimFollower implements Entities.Follower {
    private final SimPlayer leader;
    private final Message name;
    private Location place;

    private SimFollower(SimPlayer leader, Message name, Location place) {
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
      if (distance > FOLLOW_DISTANCE && Double.isFinite(distance)) {
        double share = SPEED / distance;
        place = place.plus((goal.x() - place.x()) * share, 0, (goal.z() - place.z()) * share);
      }
    }
  }
}
