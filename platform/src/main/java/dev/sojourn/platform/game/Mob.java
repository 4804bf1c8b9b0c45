package dev.sojourn.platform.game;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.UUID;

/**
 * A mob in a world. Closing it removes it without a death event. Once it is gone, calls do nothing.
 */
public interface Mob extends ResourceHandle {
  /** Unique among all mobs, even across restarts. */
  UUID id();

  /** False once it has died or been closed, or its chunk has unloaded. */
  boolean isPresent();

  /** Where it is, or last was. */
  Location location();

  double health();

  double maxHealth();

  /** Sets its health, above 0 and up to its maximum. This is not damage, and fires no event. */
  void setHealth(double health);

  /** Moves it within its world, to a chunk that is loaded. One that rides stays on its mount. */
  void moveTo(Location location);

  /** Mounts it on another mob of its world. It fights from there until the mount is gone. */
  void ride(Mob mount);

  /** Deals damage in half hearts in the player's name, ignoring armour and with no knockback. */
  void hurt(Player attacker, double amount);

  /** As {@link PlayerVitals#addEffect}. */
  void addEffect(String effect, int level, int ticks);

  /**
   * The mobs that should replace it when it dies, such as smaller slimes. The platform does not
   * spawn them: the code that spawned this mob must.
   */
  List<MobSpec> successors();

  /** Makes it glow, so that it is visible through walls. */
  void highlight();
}
