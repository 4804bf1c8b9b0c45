package dev.sojourn.core.platform;

import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.text.Component;

/**
 * One connection of a player. A player who joins again is a new object, so keep the {@link #id} for
 * anything that outlasts a connection.
 */
public interface Player extends Sender {
  /** Any thread. */
  UUID id();

  /** True from {@link PlayerEvent.Joined} until {@link PlayerEvent.Quit} is raised. Any thread. */
  boolean isOnline();

  /** Boss bars, titles, the action bar and sounds. Any thread; silent once the player has left. */
  Audience audience();

  /** The message in this player's language, for {@link #audience}. Any thread. */
  Component render(Message message);

  /** Where the player is, or last was. The player's owner. */
  Location location();

  /** False on the death screen. The player's owner. */
  boolean isAlive();

  /**
   * Moves the player, loading the destination if need be, and clears their velocity and fall
   * distance. The player's owner.
   *
   * @param then called exactly once, on the player's owner (the global one if they have left), and
   *     before this returns if the move needed no waiting
   */
  void teleport(Location destination, Consumer<Move> then);

  /** Keeps the player from harm for a while. The player's owner. */
  void protect(Duration duration);

  /** How a teleport ended. */
  enum Move {
    MOVED,
    /** The player is where they were: dead, gone, or the destination could not be loaded. */
    STAYED
  }
}
