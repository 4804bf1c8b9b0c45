package dev.sojourn.embed;

import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.PendingPayment;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Player;
import java.util.Optional;

/**
 * Adapts the host's {@link Wallets} to Sojourn's coins. An exception from the host is caught, so
 * that it cannot interrupt the change that the payment belongs to.
 */
record HostWalletBank(Wallets wallets) implements CoinService.BalanceStore {
  @Override
  public long balance(Player player) {
    long balance =
        ExceptionGuard.runExternal(
            "Reading the balance of " + player.name(),
            0L,
            () -> wallets.balance(MinestomPlayer.of(player).entity()));
    return Math.max(0, balance);
  }

  @Override
  public void add(Commit commit, Player player, long amount) {
    deposit(player, amount);
  }

  @Override
  public Optional<PendingPayment> reserve(Player player, long amount) {
    boolean taken =
        ExceptionGuard.runExternal(
            "Taking %d from %s".formatted(amount, player.name()),
            false,
            () -> wallets.withdraw(MinestomPlayer.of(player).entity(), amount));
    return taken
        ? Optional.of(PendingPayment.prepaid(() -> deposit(player, amount)))
        : Optional.empty();
  }

  private void deposit(Player player, long amount) {
    ExceptionGuard.runExternal(
        "Paying %d to %s".formatted(amount, player.name()),
        () -> wallets.deposit(MinestomPlayer.of(player).entity(), amount));
  }
}
