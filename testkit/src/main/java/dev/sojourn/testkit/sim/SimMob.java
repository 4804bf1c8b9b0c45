package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.Ids;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A mob that stands where it is put, until a test does something to it. */
public final class SimMob implements Mob {
  private static final double FULL_HEALTH = 20;

  private final UUID id;
  private final MobSpec spec;
  private final SimScheduler scheduler;
  private final Events events;
  private final Effects effects;
  private @Nullable SimMob mount;
  private Location location;
  private double health = FULL_HEALTH;
  private boolean present = true;
  private boolean highlighted;
  private List<MobSpec> successors = List.of();

  SimMob(UUID id, MobSpec spec, Location location, SimScheduler scheduler, Events events) {
    this.id = id;
    this.spec = spec;
    this.location = location;
    this.scheduler = scheduler;
    this.events = events;
    this.effects = new Effects(scheduler);
  }

  @Override
  public UUID id() {
    return id;
  }

  @Override
  public boolean isPresent() {
    return present;
  }

  @Override
  public Location location() {
    scheduler.requireSoleOwner("Mob.location");
    return mount().map(SimMob::location).orElse(location);
  }

  @Override
  public double health() {
    return health;
  }

  @Override
  public double maxHealth() {
    return FULL_HEALTH;
  }

  @Override
  public void setHealth(double health) {
    scheduler.requireSoleOwner("Mob.setHealth");
    if (present) {
      this.health = health;
    }
  }

  @Override
  public void moveTo(Location destination) {
    scheduler.requireSoleOwner("Mob.moveTo");
    if (present) {
      location = destination;
    }
  }

  @Override
  public void ride(Mob other) {
    scheduler.requireSoleOwner("Mob.ride");
    mount = (SimMob) other;
  }

  /** The mob that it rides, while that one is present. */
  public Optional<SimMob> mount() {
    return Optional.ofNullable(mount).filter(SimMob::isPresent);
  }

  @Override
  public void hurt(Player attacker, double amount) {
    scheduler.requireSoleOwner("Mob.hurt");
    hit((SimPlayer) attacker, amount);
  }

  @Override
  public void affect(String effect, int level, int ticks) {
    scheduler.requireSoleOwner("Mob.affect");
    effects.give(Ids.full(effect), level, ticks);
  }

  @Override
  public List<MobSpec> successors() {
    return successors;
  }

  @Override
  public void highlight() {
    highlighted = true;
  }

  @Override
  public void close() {
    scheduler.requireSoleOwner("Mob.close");
    present = false;
  }

  public MobSpec spec() {
    return spec;
  }

  /** The level of a status effect, or 0. */
  public int level(String effect) {
    return effects.level(effect);
  }

  public boolean isHighlighted() {
    return highlighted;
  }

  /** A blow from a player, which kills if it is enough. */
  public void hit(SimPlayer attacker, double amount) {
    if (!present) {
      return;
    }
    double dealt = Math.min(amount, health);
    health -= dealt;
    attacker.publish(new StageEvent.MobHurt(this, attacker, dealt));
    if (health == 0) {
      present = false;
      attacker.publish(new StageEvent.MobDied(this, Optional.of(attacker)));
    }
  }

  public void killedBy(SimPlayer attacker) {
    hit(attacker, health);
  }

  /** Dies, and leaves these behind: several if it splits, one if it is converted. */
  public void turnInto(MobSpec... heirs) {
    successors = List.of(heirs);
    perish();
  }

  /** Kills the mob with no killer. */
  public void perish() {
    health = 0;
    present = false;
    scheduler.runAt(location, () -> events.publish(new StageEvent.MobDied(this, Optional.empty())));
  }
}
