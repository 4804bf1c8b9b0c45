package dev.sojourn.dungeons.powerup;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Enemy;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.platform.Scheduler;
import java.util.Locale;

/**
 * The powerups that every server has. No two give one kind of status effect, since the later would
 * cut the earlier short.
 */
enum BuiltInPowerup implements Powerup {
  VITALITY_SURGE(1, "glistering_melon_slice") {
    @Override
    public void onGranted(Bearer bearer) {
      bearer.heal(6);
    }
  },
  REAPERS_MENDING(3, "wither_rose") {
    @Override
    void onKill(Bearer bearer, Enemy slain) {
      bearer.heal(0.5 + 0.5 * bearer.level());
    }
  },
  IRON_RESOLVE(3, "shield") {
    @Override
    void onHurt(Bearer bearer) {
      bearer.affect("resistance", bearer.level(), 3 * SECOND);
    }
  },
  WINDSTEP(3, "feather") {
    @Override
    void onSecond(Bearer bearer, long count) {
      bearer.affect("speed", bearer.level(), UNTIL_RENEWED);
    }
  },
  BLOODLUST(2, "blaze_powder") {
    @Override
    void onKill(Bearer bearer, Enemy slain) {
      bearer.affect("strength", bearer.level(), 5 * SECOND);
    }
  },
  THORNMAIL(3, "cactus") {
    @Override
    void onHurt(Bearer bearer) {
      bearer.enemiesWithin(3).forEach(enemy -> enemy.hurt(1 + bearer.level()));
    }
  },
  CHAIN_SPARK(3, "lightning_rod") {
    @Override
    void onStrike(Bearer bearer, Enemy struck, double amount) {
      struck.enemiesWithin(5).stream().limit(bearer.level()).forEach(next -> next.hurt(amount / 2));
    }
  },
  EXECUTIONER(3, "netherite_axe") {
    @Override
    void onStrike(Bearer bearer, Enemy struck, double amount) {
      if (struck.health() * 10 <= struck.maxHealth() * bearer.level()) {
        struck.hurt(struck.maxHealth());
      }
    }
  },
  GRAVE_BURST(3, "tnt") {
    @Override
    void onKill(Bearer bearer, Enemy slain) {
      slain.enemiesWithin(4).forEach(enemy -> enemy.hurt(3 * bearer.level()));
    }
  },
  FROSTBITE(3, "blue_ice") {
    @Override
    void onStrike(Bearer bearer, Enemy struck, double amount) {
      struck.affect("slowness", bearer.level(), 3 * SECOND);
    }
  },
  SECOND_WIND(1, "totem_of_undying") {
    @Override
    void onHurt(Bearer bearer) {
      if (bearer.health() <= 6) {
        bearer.affect("regeneration", 3, 4 * SECOND);
      }
    }
  },
  HUNTERS_SIGHT(1, "spectral_arrow") {
    @Override
    void onSecond(Bearer bearer, long count) {
      bearer.enemiesWithin(24).forEach(enemy -> enemy.affect("glowing", 1, UNTIL_RENEWED));
    }
  },
  STONEWARD(2, "golden_apple") {
    @Override
    public void onGranted(Bearer bearer) {
      bearer.affect("absorption", bearer.level(), 21 * SECOND);
    }

    @Override
    void onSecond(Bearer bearer, long count) {
      if (count % 20 == 0) {
        onGranted(bearer);
      }
    }
  },
  HEARTHLIGHT(2, "campfire") {
    @Override
    void onSecond(Bearer bearer, long count) {
      if (count % 2 == 0 && bearer.enemiesWithin(8).isEmpty()) {
        bearer.heal(bearer.level());
        bearer.alliesWithin(8).forEach(ally -> ally.heal(bearer.level()));
      }
    }
  };

  private static final int SECOND = Scheduler.TICKS_PER_SECOND;

  /** A duration in ticks, long enough that an effect renewed each second never runs out. */
  private static final int UNTIL_RENEWED = 2 * SECOND;

  private final int maxLevel;
  private final String icon;

  BuiltInPowerup(int maxLevel, String icon) {
    this.maxLevel = maxLevel;
    this.icon = icon;
  }

  @Override
  public String id() {
    return "sojourn:" + name().toLowerCase(Locale.ROOT);
  }

  @Override
  public int maxLevel() {
    return maxLevel;
  }

  @Override
  public String icon() {
    return NamespacedIds.withNamespace(icon);
  }

  @Override
  public void onEvent(Bearer bearer, PowerupEvent event) {
    switch (event) {
      case PowerupEvent.DamageTaken unused -> onHurt(bearer);
      case PowerupEvent.DamageDealt(Enemy struck, double amount) ->
          onStrike(bearer, struck, amount);
      case PowerupEvent.EnemyDefeated(Enemy slain) -> onKill(bearer, slain);
      case PowerupEvent.SecondPassed(long count) -> onSecond(bearer, count);
      default -> {}
    }
  }

  void onHurt(Bearer bearer) {}

  void onStrike(Bearer bearer, Enemy struck, double amount) {}

  void onKill(Bearer bearer, Enemy slain) {}

  void onSecond(Bearer bearer, long count) {}
}
