package dev.sojourn.api.dungeon;

/**
 * An upgrade that a player holds until they leave their run. For the id {@code mine:zeal}, a
 * datapack supplies the messages {@code dungeon.powerup.mine.zeal.name} and {@code .effect}.
 *
 * <p>Hooks run on the tick thread, and one that throws is logged. They are no symmetric pair: a
 * level that comes back after a restart is not granted again, and one that ends while its bearer is
 * offline is not removed. So keep no state, and act on events.
 */
public interface Powerup {
  /** As {@code namespace:path}, in lower case. */
  String id();

  /** How often it can be picked in one run; at least 1. */
  int maxLevel();

  /** The item that stands for it in the menu, such as {@code minecraft:feather}. */
  String icon();

  /** It was picked, and the bearer has the new level. */
  default void onGranted(Bearer bearer) {}

  /** Something happened to a bearer who is alive and inside their run. */
  default void onEvent(Bearer bearer, PowerupEvent event) {}

  /** The bearer is leaving their run. */
  default void onRemoved(Bearer bearer) {}
}
