package dev.sojourn.core.player;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;

/** The server's own money. A balance is never negative. */
public final class Coins {
  private static final Kind<Long> BALANCE = Kind.json("coins", Long.class);

  private final Accounts accounts;

  public Coins(Accounts accounts) {
    this.accounts = accounts;
  }

  public long balance(Player player) {
    return accounts.of(player).get(BALANCE).orElse(0L);
  }

  /** Adds coins, up to the most that a balance holds. */
  public void credit(Commit commit, Player player, long amount) {
    long balance = balance(player);
    long added = Math.min(requireAmount(amount), Long.MAX_VALUE - balance);
    accounts.of(player).put(commit, BALANCE, balance + added);
  }

  /**
   * Takes coins that the player has.
   *
   * @throws IllegalStateException if they have fewer; ask for the {@link #balance} first
   */
  public void charge(Commit commit, Player player, long amount) {
    long balance = balance(player);
    if (requireAmount(amount) > balance) {
      throw new IllegalStateException(player.name() + " cannot pay " + amount + " of " + balance);
    }
    accounts.of(player).put(commit, BALANCE, balance - amount);
  }

  private static long requireAmount(long amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("A negative amount: " + amount);
    }
    return amount;
  }
}
