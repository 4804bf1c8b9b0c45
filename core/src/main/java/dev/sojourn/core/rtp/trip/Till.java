package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Fee;
import java.util.Optional;
import java.util.function.Consumer;

/** Where teleports are paid for. Its methods run on the player's owner. */
public interface Till {
  /** False while there is no money to pay with at all. */
  default boolean isOpen() {
    return true;
  }

  /** False if it is known without waiting that the player has too little. */
  boolean mayAfford(Player player, long price);

  /**
   * Secures a price above zero.
   *
   * @param then is given the payment, or empty if the player cannot pay; once, on the player's
   *     owner, or the global one if they have left
   * @param failed runs in its place if it is not known whether they can
   */
  void collect(Player player, long price, Consumer<Optional<Payment>> then, Runnable failed);

  /** A fee that may be only promised until it is confirmed. */
  interface Payment extends Fee {
    /** The last word, just before the move is sent: false if the player cannot pay after all. */
    default boolean confirm() {
      return true;
    }
  }
}
