package dev.sojourn.core.encounter;

import dev.sojourn.core.encounter.EncounterState.Owed;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One mob that has yet to be defeated. Respawns it if it is lost, and moves it back if it strays or
 * is stuck.
 */
final class Foe implements Handle {
  private static final int CHECK_TICKS = 10;
  private static final int HIGHLIGHT_TICKS = 100;
  private static final int RECALL_TICKS = 180;

  /** Blocks from home beyond which a mob has strayed, or below which it has fallen. */
  private static final double STRAYED = 64;

  private static final double FALLEN = 24;

  /** Blocks: a mob that has moved this far, or is this close to a player, is in the fight. */
  private static final double BUSY = 3;

  /**
   * A boss's health is stored in steps of this many percent, so that not every hit causes a commit.
   */
  private static final int HEALTH_STEP = 5;

  private final Location home;
  private final Spawner spawner;
  private final HealthBar bar;
  private final List<MobSpec> freeSeats;
  private @Nullable Foe mount;
  private Owed owed;
  private @Nullable Mob mob;
  private Location lastBusyAt;
  private double lastHealth;
  private int idleTicks;
  private int untilCheck;

  Foe(Owed owed, String world, Spawner spawner) {
    this.owed = owed;
    this.home = Location.standingIn(world, owed.near());
    this.spawner = spawner;
    this.bar = new HealthBar(owed.mob());
    this.freeSeats = new ArrayList<>(owed.mob().passengers());
    this.lastBusyAt = home;
  }

  Owed owed() {
    return owed;
  }

  Location home() {
    return home;
  }

  Optional<Mob> mob() {
    return Optional.ofNullable(mob).filter(Mob::isPresent);
  }

  boolean is(Mob other) {
    return mob != null && mob.id().equals(other.id());
  }

  boolean hasSeatFor(Foe passenger) {
    return freeSeats.contains(passenger.owed.mob());
  }

  /** Has the passenger ride this one whenever it spawns, for as long as this one lives. */
  void seat(Foe passenger) {
    freeSeats.remove(passenger.owed.mob());
    passenger.mount = this;
  }

  /** Called each tick that members are near, with where they stand. */
  void tend(List<Location> members) {
    if (untilCheck-- > 0) {
      return;
    }
    untilCheck = CHECK_TICKS - 1;
    mob().filter(present -> !present.location().world().equals(home.world())).ifPresent(Mob::close);
    mob().ifPresentOrElse(present -> watch(present, members), () -> replace(members));
  }

  /** Called each tick. Returns whether the state to be stored has changed. */
  boolean noteWounds() {
    Owed before = owed;
    if (owed.boss()) {
      mob().ifPresent(boss -> owed = new Owed(owed.mob(), owed.near(), true, percentLeft(boss)));
    }
    return !owed.equals(before);
  }

  /** Called each tick, with the members who are near. */
  void showTo(List<Player> members) {
    if (owed.boss()) {
      mob().ifPresentOrElse(present -> bar.show(present, members), bar::close);
    }
  }

  /**
   * The mobs that this one splits into on death, such as small slimes. They appear where it died,
   * if mobs can stand there.
   */
  List<Owed> successors(Mob dead) {
    if (dead.successors().isEmpty()) {
      return List.of();
    }
    BlockPos place = spawner.placeNear(dead.location()).map(Location::block).orElse(owed.near());
    return dead.successors().stream()
        .map(heir -> new Owed(heir.strengthened(owed.mob().vigour()), place, false))
        .toList();
  }

  @Override
  public void close() {
    bar.close();
    mob().ifPresent(Mob::close);
  }

  private void replace(List<Location> members) {
    mob =
        spawner
            .placeNear(home)
            .or(() -> spawner.placeNear(members.getFirst()))
            .flatMap(place -> spawner.spawn(owed.mob(), place))
            .orElse(null);
    if (mob != null && mount != null) {
      mount.mob().ifPresent(mob::ride);
    }
    if (mob != null && owed.healthPercent() < 100) {
      mob.setHealth(Math.min(mob.health(), mob.maxHealth() * owed.healthPercent() / 100));
    }
    idleTicks = 0;
  }

  private static int percentLeft(Mob boss) {
    long percent = Math.clamp(Math.round(100 * boss.health() / boss.maxHealth()), 1, 100);
    return Math.ceilDiv((int) percent, HEALTH_STEP) * HEALTH_STEP;
  }

  private void watch(Mob present, List<Location> members) {
    Location at = present.location();
    boolean busy =
        at.distanceTo(lastBusyAt) > BUSY
            || present.health() < lastHealth
            || members.stream().anyMatch(member -> member.distanceTo(at) <= BUSY);
    lastHealth = present.health();
    if (busy) {
      lastBusyAt = at;
    }
    idleTicks = busy ? 0 : idleTicks + CHECK_TICKS;
    if (at.distanceTo(home) > STRAYED || at.y() < home.y() - FALLEN || idleTicks >= RECALL_TICKS) {
      recall(present, members);
    } else if (idleTicks == HIGHLIGHT_TICKS) {
      present.highlight();
    }
  }

  /** Moves the mob to its home or, if that is where it is stuck, to the players. */
  private void recall(Mob present, List<Location> members) {
    boolean stuckAtHome = present.location().distanceTo(home) <= Spawner.REACH;
    spawner.placeNear(stuckAtHome ? members.getFirst() : home).ifPresent(present::moveTo);
    idleTicks = 0;
  }
}
