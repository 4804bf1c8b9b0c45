package dev.sojourn.rtp.teleport;

import dev.sojourn.common.player.PendingPayment;
import dev.sojourn.platform.Player;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes payment for teleports. Its methods run on the player's thread. */
public interface TeleportPayments {
  /** False while there is no economy to pay through. */
  default boolean isAvailable() {
    return true;
  }

  /** False if it is known without waiting that the player has too little. */
  boolean mayAfford(Player player, long price);

  /**
   * Secures a price above zero.
   *
   * @param then is given the payment, or empty if the player cannot pay. It runs once, on the
   *     player's thread, or on the global thread if they have left
   * @param failed runs in its place if it is not known whether they can pay
   */
  void collect(Player player, long price, Consumer<Optional<Payment>> then, Runnable failed);

  /** A fee that may not actually be taken until it is confirmed. */
  interface Payment extends PendingPayment {
    /** The final check, just before the move is sent: false if the player cannot pay after all. */
    default boolean confirm() {
      return true;
    }
  }
}
