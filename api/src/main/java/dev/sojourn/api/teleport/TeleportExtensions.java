package dev.sojourn.api.teleport;

import dev.sojourn.api.lifecycle.Registration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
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

  /** Adds a veto to every region, until the registration is closed. */
  Registration addVerifier(Verifier verifier);

  /** Hears of each teleport, on the global tick thread, until the registration is closed. */
  Registration onTeleport(Consumer<? super Teleported> listener);

  /**
   * The names of the open regions, the default first.
   *
   * @throws IllegalStateException before teleport has started, and after it has stopped
   */
  List<String> regions();

  /**
   * Asks for a teleport with no cooldown, warm-up or price. The player is told why if it does not
   * happen. For one who is joining, it waits up to 30 seconds for their records.
   *
   * @return how it ended, as soon as the player has moved or it is known that they will not, even
   *     if they are offline or teleport stops. It never fails. It may complete on a tick thread, so
   *     never wait for it there. Listeners hear later, once the teleport is saved
   * @throws IllegalArgumentException if there is no such region
   * @throws IllegalStateException before teleport has started, and after it has stopped
   */
  CompletionStage<TeleportOutcome> teleport(UUID player, String region);
}
