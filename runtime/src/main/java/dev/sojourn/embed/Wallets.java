package dev.sojourn.embed;

import net.minestom.server.entity.Player;

/**
 * Your server's money, in whole units. It is called on the tick thread, for a player who is online,
 * and must not wait: keep their balances in memory.
 *
 * <p>Sojourn stores each payment until it is spent or made. What a player is owed when they leave,
 * or when the server crashes, is deposited once they are next online. A call that a crash may have
 * cut off is logged at the next start, and not repeated. What a method throws is logged, and
 * nothing is retried.
 */
public interface Wallets {
  /** What the player can spend. If it throws, they cannot pay. */
  long balance(Player player);

  /**
   * Takes the whole amount and answers true, or takes nothing and answers false. The amount is
   * above zero, and {@link #balance} has covered it in this same tick. If it answers false or
   * throws, the teleport, entry or site is refused.
   */
  boolean withdraw(Player player, long amount);

  /**
   * Pays an amount above zero: a reward, or what was taken for something that then did not happen.
   */
  void deposit(Player player, long amount);
}
