package dev.sojourn.dungeons.powerup;

import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.platform.Message;

/** A powerup at a level, counted from 1. */
public record LeveledPowerup(Powerup powerup, int level) {
  /** Its name, with the level if it has several. */
  public Message label() {
    return powerup.maxLevel() == 1
        ? text("name")
        : Message.of("dungeon.offer.level")
            .with("powerup", text("name"))
            .with("level", level)
            .with("max", powerup.maxLevel());
  }

  /** What it does, in a line. */
  public Message effect() {
    return text("effect");
  }

  private Message text(String part) {
    return Message.of("dungeon.powerup." + powerup.id().replace(':', '.') + "." + part);
  }
}
