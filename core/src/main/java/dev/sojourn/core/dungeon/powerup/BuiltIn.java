package dev.sojourn.core.dungeon.powerup;

import java.util.Locale;

/** The powerups that every server has. */
enum BuiltIn implements Powerup {
  VITALITY_SURGE(1, "minecraft:glistering_melon_slice") {
    @Override
    public void onGranted(Bearer bearer) {
      bearer.heal(6);
    }
  },

  REAPERS_MENDING(3, "minecraft:wither_rose") {
    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      if (event instanceof PowerupEvent.EnemyDefeated) {
        bearer.heal(0.5 + 0.5 * bearer.level());
      }
    }
  },

  IRON_RESOLVE(3, "minecraft:shield") {
    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      if (event instanceof PowerupEvent.DamageTaken) {
        bearer.affect("minecraft:resistance", bearer.level(), 60);
      }
    }
  },

  WINDSTEP(3, "minecraft:feather") {
    @Override
    public void onEvent(Bearer bearer, PowerupEvent event) {
      if (event instanceof PowerupEvent.SecondPassed) {
        // Two seconds of it, so that it is renewed before it runs out.
        bearer.affect("minecraft:speed", bearer.level(), 40);
      }
    }
  };

  private final int maxLevel;
  private final String icon;

  BuiltIn(int maxLevel, String icon) {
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
    return icon;
  }
}
