package dev.sojourn.api.dungeon;

import java.util.List;
import java.util.UUID;
import org.jetbrains.annotations.ApiStatus;

/**
 * A player or a mob, as a powerup sees them. Use it only on the tick thread, within the hook that
 * was given it. Amounts are in half hearts, and distances in blocks.
 */
@ApiStatus.NonExtendable
public interface Fighter {
  /** A player's own UUID, or one that a mob keeps while it stands in the world. */
  UUID id();

  /** 0 for the dead. */
  double health();

  /**
   * Gives a status effect such as {@code minecraft:speed}, in place of any of its kind. An unknown
   * one is ignored.
   *
   * @param level from 1
   */
  void affect(String effect, int level, int ticks);

  /** The living mobs within that distance, walls or not, the nearest first. Never this fighter. */
  List<Enemy> enemiesWithin(double distance);
}
