package dev.sojourn.core.dungeon.offer;

import dev.sojourn.api.dungeon.Ally;
import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Enemy;
import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Vitals;
import java.util.List;
import java.util.UUID;

/** Wraps players and mobs in the powerup API's types, and applies what powerups do to them. */
public final class Fighters {
  private final Vitals vitals;
  private final ActivityEffects effects;
  private final Mobs mobs;
  private final Scheduler scheduler;
  private boolean striking;

  public Fighters(Vitals vitals, ActivityEffects effects, Mobs mobs, Scheduler scheduler) {
    this.vitals = vitals;
    this.effects = effects;
    this.mobs = mobs;
    this.scheduler = scheduler;
  }

  /** {@code present} are the living members of the player's run. */
  Bearer bearer(Player player, int level, List<Player> present) {
    return new Holder(player, level, present);
  }

  /** A mob as the powerups of {@code opponent} see it. */
  Enemy enemy(Mob mob, Player opponent) {
    return new Foe(mob, opponent);
  }

  /**
   * Whether the damage being dealt now comes from a powerup. Such damage must not call hooks, or
   * they would loop forever.
   */
  boolean isStriking() {
    return striking;
  }

  private void strike(Mob mob, Player attacker, double amount) {
    striking = true;
    try {
      mob.hurt(attacker, amount);
    } finally {
      striking = false;
    }
  }

  private List<Enemy> enemies(Location centre, double distance, Player opponent) {
    return mobs.within(centre, distance).stream().map(mob -> enemy(mob, opponent)).toList();
  }

  private class Friend implements Ally {
    private final Player player;
    private final Player bearer;

    Friend(Player player, Player bearer) {
      this.player = player;
      this.bearer = bearer;
    }

    @Override
    public UUID id() {
      return player.id();
    }

    @Override
    public double health() {
      return vitals.health(player);
    }

    @Override
    public void heal(double amount) {
      if (amount > 0) {
        vitals.heal(player, amount);
      }
    }

    @Override
    public void affect(String effect, int level, int ticks) {
      effects.give(player, effect, level, ticks);
    }

    @Override
    public List<Enemy> enemiesWithin(double distance) {
      return enemies(player.location(), distance, bearer);
    }
  }

  private final class Holder extends Friend implements Bearer {
    private final Player self;
    private final int level;
    private final List<Player> present;

    Holder(Player self, int level, List<Player> present) {
      super(self, self);
      this.self = self;
      this.level = level;
      this.present = present;
    }

    @Override
    public int level() {
      return level;
    }

    @Override
    public List<Ally> alliesWithin(double distance) {
      return present.stream()
          .filter(other -> !other.equals(self))
          .filter(other -> other.location().distanceTo(self.location()) <= distance)
          .<Ally>map(other -> new Friend(other, self))
          .toList();
    }
  }

  private final class Foe implements Enemy {
    private final Mob mob;
    private final Player opponent;

    Foe(Mob mob, Player opponent) {
      this.mob = mob;
      this.opponent = opponent;
    }

    @Override
    public UUID id() {
      return mob.id();
    }

    @Override
    public double health() {
      return mob.health();
    }

    @Override
    public double maxHealth() {
      return mob.maxHealth();
    }

    /**
     * Deferred, because the hook may be running while other damage to this mob is being applied.
     */
    @Override
    public void hurt(double amount) {
      if (amount > 0) {
        scheduler.global().execute(() -> strike(mob, opponent, amount));
      }
    }

    @Override
    public void affect(String effect, int level, int ticks) {
      mob.affect(effect, level, ticks);
    }

    @Override
    public List<Enemy> enemiesWithin(double distance) {
      return enemies(mob.location(), distance, opponent).stream()
          .filter(other -> !other.id().equals(id()))
          .toList();
    }
  }
}
