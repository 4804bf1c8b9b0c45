package dev.sojourn.core.player;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;

/** The money of prices, fees and rewards. A balance is never negative. */
public final class Coins {
  private final Bank bank;

  /** Where balances are kept. An amount is above zero, and fits the balance. */
  public interface Bank {
    long balance(Player player);

    void add(Commit commit, Player player, long amount);

    void take(Commit commit, Player player, long amount);
  }

  /** Kept in the players' accounts, so that they change with the commit. */
  public Coins(Accounts accounts) {
    this(new Stored(accounts));
  }

  public Coins(Bank bank) {
    this.bank = bank;
  }

  public long balance(Player player) {
    return bank.balance(player);
  }

  /** Adds coins, up to the most that a balance holds. */
  public void credit(Commit commit, Player player, long amount) {
    long added = Math.min(requireAmount(amount), Long.MAX_VALUE - balance(player));
    if (added > 0) {
      bank.add(commit, player, added);
    }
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
    if (amount > 0) {
      bank.take(commit, player, amount);
    }
  }

  private static long requireAmount(long amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("A negative amount: " + amount);
    }
    return amount;
  }

  private record Stored(Accounts accounts) implements Bank {
    private static final Kind<Long> BALANCE = Kind.json("coins", Long.class);

    @Override
    public long balance(Player player) {
      return accounts.of(player).get(BALANCE).orElse(0L);
    }

    @Override
    public void add(Commit commit, Player player, long amount) {
      accounts.of(player).put(commit, BALANCE, balance(player) + amount);
    }

    @Override
    public void take(Commit commit, Player player, long amount) {
      add(commit, player, -amount);
    }
  }
}
