package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import java.util.List;
import java.util.UUID;

/** A mob in a world. Closing it removes it, and is no death. Once it is gone, calls do nothing. */
public interface Mob extends Handle {
  /** No other mob has it, not even after a restart. */
  UUID id();

  /** False once it has died, been closed, or been lost with its chunk. */
  boolean isPresent();

  /** Where it is, or last was. */
  Location location();

  double health();

  double maxHealth();

  /** Sets its health, above 0 and up to its most. This is no blow: nothing hears of it. */
  void setHealth(double health);

  /** Moves it within its world, to a chunk that is loaded. One that rides stays on its mount. */
  void moveTo(Location location);

  /** Seats it on another mob of its world. It fights from there, until that one is gone. */
  void ride(Mob mount);

  /** Takes half hearts from it through armour, as a blow of the player's that pushes nothing. */
  void hurt(Player attacker, double amount);

  /** As {@link Vitals#affect}. */
  void affect(String effect, int level, int ticks);

  /**
   * What is to take its place when it dies, as smaller slimes do. The platform spawns none of them:
   * they are owed by whoever owed this one.
   */
  List<MobSpec> successors();

  /** Outlines it through walls. */
  void highlight();
}
