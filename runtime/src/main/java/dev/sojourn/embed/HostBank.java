package dev.sojourn.embed;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.util.Optional;

/**
 * Adapts the host's {@link Wallets} to Sojourn's coins. An exception from the host is caught, so
 * that it cannot interrupt the change that the payment belongs to.
 */
record HostBank(Wallets wallets) implements Coins.Bank {
  @Override
  public long balance(Player player) {
    long balance =
        Guard.foreign(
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
  public Optional<Fee> secure(Player player, long amount) {
    boolean taken =
        Guard.foreign(
            "Taking %d from %s".formatted(amount, player.name()),
            false,
            () -> wallets.withdraw(MinestomPlayer.of(player).entity(), amount));
    return taken ? Optional.of(Fee.prepaid(() -> deposit(player, amount))) : Optional.empty();
  }

  private void deposit(Player player, long amount) {
    Guard.foreign(
        "Paying %d to %s".formatted(amount, player.name()),
        () -> wallets.deposit(MinestomPlayer.of(player).entity(), amount));
  }
}
