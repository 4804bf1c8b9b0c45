package dev.sojourn.platform;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player events that every platform publishes, on the player's thread. */
public sealed interface PlayerEvent {
  Player player();

  /**
   * The player is in a world with their inventory restored, and can be teleported.
   *
   * @param firstTime whether the server has never seen them before
   * @param late whether they had begun to play before their data was loaded
   */
  record Joined(Player player, boolean firstTime, boolean late) implements PlayerEvent {
    public Joined(Player player, boolean firstTime) {
      this(player, firstTime, false);
    }
  }

  /** The player has left. Their location and belongings can still be read, for the last time. */
  record Quit(Player player) implements PlayerEvent {}

  /**
   * The player lost health.
   *
   * @param amount in half hearts, after armour
   */
  record Hurt(Player player, double amount) implements PlayerEvent {}

  record Died(Player player) implements PlayerEvent {}

  /** The player is about to come back to life, at the spawn unless a listener redirects them. */
  final class Respawning implements PlayerEvent {
    private final Player player;
    private @Nullable Location target;

    public Respawning(Player player) {
      this.player = player;
    }

    @Override
    public Player player() {
      return player;
    }

    public void redirect(Location target) {
      this.target = target;
    }

    public Optional<Location> target() {
      return Optional.ofNullable(target);
    }
  }

  /** The player is alive again, and has arrived. */
  record Respawned(Player player) implements PlayerEvent {}
}
