package dev.sojourn.common.player;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Player;
import java.util.Optional;

/** Players' coin balances, for prices, fees and rewards. A balance is never negative. */
public final class CoinService {
  private final BalanceStore balanceStore;

  /** Where balances are kept. Every amount passed in is above zero, and fits the balance. */
  public interface BalanceStore {
    long balance(Player player);

    void add(Commit commit, Player player, long amount);

    /** Reserves a payment. Empty if it is refused, which can happen even with enough balance. */
    Optional<PendingPayment> reserve(Player player, long amount);
  }

  /** Keeps balances in the players' own records, so that they change with the commit. */
  public CoinService(PlayerDataService playerDataService) {
    this(new StoredBalances(playerDataService));
  }

  public CoinService(BalanceStore balanceStore) {
    this.balanceStore = balanceStore;
  }

  public long balance(Player player) {
    return balanceStore.balance(player);
  }

  /** Adds coins, up to the most that a balance holds. */
  public void credit(Commit commit, Player player, long amount) {
    long added = Math.min(requireAmount(amount), Long.MAX_VALUE - balance(player));
    if (added > 0) {
      balanceStore.add(commit, player, added);
    }
  }

  /**
   * Reserves a payment, or returns empty if the player cannot pay. Call it after all other checks,
   * just before the action that it pays for.
   */
  public Optional<PendingPayment> reserve(Player player, long amount) {
    if (requireAmount(amount) == 0) {
      return Optional.of(PendingPayment.takenOnCommit(commit -> {}));
    }
    return amount > balance(player) ? Optional.empty() : balanceStore.reserve(player, amount);
  }

  /**
   * Takes coins, down to a balance of zero, unless the balance store refuses. For a price, use
   * {@link #reserve}.
   */
  public void debit(Commit commit, Player player, long amount) {
    reserve(player, Math.min(amount, balance(player)))
        .ifPresent(pendingPayment -> pendingPayment.settle(commit));
  }

  private static long requireAmount(long amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("A negative amount: " + amount);
    }
    return amount;
  }

  private record StoredBalances(PlayerDataService playerDataService) implements BalanceStore {
    private static final RecordKind<Long> BALANCE = RecordKind.json("coins", Long.class);

    @Override
    public long balance(Player player) {
      return playerDataService.of(player).get(BALANCE).orElse(0L);
    }

    @Override
    public void add(Commit commit, Player player, long amount) {
      playerDataService.of(player).put(commit, BALANCE, balance(player) + amount);
    }

    /**
     * Charges at most the balance at the time of the commit. A teleport can take several ticks, in
     * which the player may spend coins, and by then they have moved anyway.
     */
    @Override
    public Optional<PendingPayment> reserve(Player player, long amount) {
      return Optional.of(
          PendingPayment.takenOnCommit(
              commit -> add(commit, player, -Math.min(amount, balance(player)))));
    }
  }
}
