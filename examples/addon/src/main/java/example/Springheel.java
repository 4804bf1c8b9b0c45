package example;

import dev.sojourn.api.dungeon.Bearer;
import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.api.dungeon.PowerupEvent;

/** Jump Boost of its level. It is renewed each second, and so ends by itself with the run. */
final class Springheel implements Powerup {
  @Override
  public String id() {
    return "example:springheel";
  }

  @Override
  public int maxLevel() {
    return 2;
  }

  @Override
  public String icon() {
    return "minecraft:rabbit_foot";
  }

  @Override
  public void onEvent(Bearer bearer, PowerupEvent event) {
    if (event instanceof PowerupEvent.SecondPassed) {
      bearer.affect("minecraft:jump_boost", bearer.level(), 40);
    }
  }
}
