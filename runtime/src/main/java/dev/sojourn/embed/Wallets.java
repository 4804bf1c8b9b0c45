package dev.sojourn.embed;

import net.minestom.server.entity.Player;

/**
 * Your server's money, in whole units. It is called on the tick thread, for a player who is online
 * or just leaving, and must not wait: keep their balances in memory.
 *
 * <p>Your money cannot join Sojourn's transaction. It moves first, and Sojourn's record follows
 * within milliseconds, or when its database is back. A crash in between can keep a fee for an entry
 * that did not happen, or pay a reward again. What a method throws is logged, and nothing is
 * retried.
 */
public interface Wallets {
  /** What the player can spend. If it throws, they cannot pay. */
  long balance(Player player);

  /** Takes an amount above zero, which {@link #balance} has covered in this same tick. */
  void withdraw(Player player, long amount);

  /** Pays a reward above zero. */
  void deposit(Player player, long amount);
}
