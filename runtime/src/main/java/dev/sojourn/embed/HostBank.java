package dev.sojourn.embed;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.minestom.player.MinestomPlayer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** The host's money. A fault in it must not break off the change that it is part of. */
record HostBank(Wallets wallets) implements Coins.Bank {
  @Override
  public long balance(Player player) {
    AtomicLong balance = new AtomicLong();
    Guard.foreign(
        "Reading the balance of " + player.name(),
        () -> balance.set(wallets.balance(MinestomPlayer.of(player).entity())));
    return Math.max(0, balance.get());
  }

  @Override
  public void add(Commit commit, Player player, long amount) {
    deposit(player, amount);
  }

  @Override
  public Optional<Fee> secure(Player player, long amount) {
    AtomicBoolean taken = new AtomicBoolean();
    Guard.foreign(
        "Taking %d from %s".formatted(amount, player.name()),
        () -> taken.set(wallets.withdraw(MinestomPlayer.of(player).entity(), amount)));
    return taken.get() ? Optional.of(Fee.prepaid(() -> deposit(player, amount))) : Optional.empty();
  }

  private void deposit(Player player, long amount) {
    Guard.foreign(
        "Paying %d to %s".formatted(amount, player.name()),
        () -> wallets.deposit(MinestomPlayer.of(player).entity(), amount));
  }
}
