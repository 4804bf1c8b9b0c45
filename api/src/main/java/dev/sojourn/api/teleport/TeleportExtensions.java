package dev.sojourn.api.teleport;

import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.jetbrains.annotations.ApiStatus;

/**
 * Where an add-on registers. Any thread may call it.
 *
 * <p>The config names shapes and adjustors, so those and the economy come first: once teleport has
 * started, offering one throws {@link IllegalStateException}. A name is lower-case letters, digits
 * and {@code _}; any other, or one that is taken, throws {@link IllegalArgumentException}.
 */
@ApiStatus.NonExtendable
public interface TeleportExtensions {
  /** Offers {@code shape: {type: NAME, radius: R}}; the function is given R, in blocks. */
  void addShape(String name, DoubleFunction<Shape> ofRadius);

  /** Offers {@code vertical: NAME}. */
  void addVerticalAdjustor(String name, VerticalAdjustor adjustor);

  /** Pays for teleports from this economy. A second one throws {@link IllegalStateException}. */
  void useEconomy(Economy economy);

  /** Adds a veto to every region, from now on. */
  void addVerifier(Verifier verifier);

  /** Hears of each teleport from now on, on the global tick thread. */
  void onTeleport(Consumer<Teleported> listener);

  /**
   * The names of the open regions, the default first.
   *
   * @throws IllegalStateException before teleport has started, and after it has stopped
   */
  List<String> regions();

  /**
   * Asks for a teleport with no cooldown, warm-up or price. Listeners hear if it happens, and the
   * player is told why if it does not. For a player who is not online it does nothing.
   *
   * @throws IllegalArgumentException if there is no such region
   * @throws IllegalStateException before teleport has started, and after it has stopped
   */
  void teleport(UUID player, String region);
}
