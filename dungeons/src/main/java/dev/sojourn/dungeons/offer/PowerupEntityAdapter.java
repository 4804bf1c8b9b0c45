package dev.sojourn.dungeons.offer;

import dev.sojourn.api.dungeon.Ally;
import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Enemy;
import dev.sojourn.gameplay.effect.ActivityEffectService;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.Entities;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.platform.game.Mob;
import java.util.List;
import java.util.UUID;

/** Wraps players and mobs in the powerup API's types, and applies what powerups do to them. */
public final class PowerupEntityAdapter {
  private final ActivityEffectService effects;
  private final Entities entities;
  private final Scheduler scheduler;
  private boolean dealingDamage;

  public PowerupEntityAdapter(
      ActivityEffectService effects, Entities entities, Scheduler scheduler) {
    this.effects = effects;
    this.entities = entities;
    this.scheduler = scheduler;
  }

  /** {@code present} are the living members of the player's run. */
  Bearer bearer(Player player, int level, List<Player> present) {
    return new PlayerBearer(player, level, present);
  }

  /** A mob as the powerups of {@code opponent} see it. */
  Enemy enemy(Mob mob, Player opponent) {
    return new MobEnemy(mob, opponent);
  }

  /**
   * Whether the damage being dealt now comes from a powerup. Such damage must not call hooks, or
   * they would loop forever.
   */
  boolean isDealingDamage() {
    return dealingDamage;
  }

  private void dealDamage(Mob mob, Player attacker, double amount) {
    dealingDamage = true;
    try {
      mob.damage(amount, DamageSource.by(GamePlayer.of(attacker)));
    } finally {
      dealingDamage = false;
    }
  }

  private List<Enemy> enemies(Location centre, double distance, Player opponent) {
    return entities.within(centre, distance).stream().map(mob -> enemy(mob, opponent)).toList();
  }

  private class PlayerAlly implements Ally {
    private final Player player;
    private final Player bearer;

    PlayerAlly(Player player, Player bearer) {
      this.player = player;
      this.bearer = bearer;
    }

    @Override
    public UUID id() {
      return player.id();
    }

    @Override
    public double health() {
      return GamePlayer.of(player).health();
    }

    @Override
    public void heal(double amount) {
      if (amount > 0) {
        GamePlayer.of(player).heal(amount);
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

  private final class PlayerBearer extends PlayerAlly implements Bearer {
    private final Player self;
    private final int level;
    private final List<Player> present;

    PlayerBearer(Player self, int level, List<Player> present) {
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
          .<Ally>map(other -> new PlayerAlly(other, self))
          .toList();
    }
  }

  private final class MobEnemy implements Enemy {
    private final Mob mob;
    private final Player opponent;

    MobEnemy(Mob mob, Player opponent) {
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
        scheduler.global().execute(() -> dealDamage(mob, opponent, amount));
      }
    }

    @Override
    public void affect(String effect, int level, int ticks) {
      mob.addEffect(effect, level, ticks);
    }

    @Override
    public List<Enemy> enemiesWithin(double distance) {
      return enemies(mob.location(), distance, opponent).stream()
          .filter(other -> !other.id().equals(id()))
          .toList();
    }
  }
}
