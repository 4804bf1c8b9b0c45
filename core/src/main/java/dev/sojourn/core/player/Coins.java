package dev.sojourn.core.player;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import java.util.Optional;

/** Players' coin balances, for prices, fees and rewards. A balance is never negative. */
public final class Coins {
  private final Bank bank;

  /** Where balances are kept. Every amount passed in is above zero, and fits the balance. */
  public interface Bank {
    long balance(Player player);

    void add(Commit commit, Player player, long amount);

    /** Reserves a payment. Empty if it is refused, which can happen even with enough balance. */
    Optional<Fee> secure(Player player, long amount);
  }

  /** Keeps balances in the players' own records, so that they change with the commit. */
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
   * Reserves a payment, or returns empty if the player cannot pay. Call it after all other checks,
   * just before the action that it pays for.
   */
  public Optional<Fee> secure(Player player, long amount) {
    if (requireAmount(amount) == 0) {
      return Optional.of(Fee.due(commit -> {}));
    }
    return amount > balance(player) ? Optional.empty() : bank.secure(player, amount);
  }

  /**
   * Takes coins, down to a balance of zero, unless the balance store refuses. For a price, use
   * {@link #secure}.
   */
  public void debit(Commit commit, Player player, long amount) {
    secure(player, Math.min(amount, balance(player))).ifPresent(fee -> fee.settle(commit));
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

    /**
     * Charges at most the balance at the time of the commit. A teleport can take several ticks, in
     * which the player may spend coins, and by then they have moved anyway.
     */
    @Override
    public Optional<Fee> secure(Player player, long amount) {
      return Optional.of(
          Fee.due(commit -> add(commit, player, -Math.min(amount, balance(player)))));
    }
  }
}
