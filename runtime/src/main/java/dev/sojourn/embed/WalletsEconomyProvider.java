package dev.sojourn.embed;

import dev.sojourn.common.economy.EconomyProvider;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.ExceptionGuard;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import net.minestom.server.entity.Player;
import net.minestom.server.network.ConnectionManager;

/** Calls the host's {@link Wallets} as they are documented, and catches what they throw. */
record WalletsEconomyProvider(Wallets wallets, ConnectionManager connections)
    implements EconomyProvider {
  @Override
  public boolean mayBlock() {
    return false;
  }

  @Override
  public boolean canDeposit(UUID id) {
    return online(id).isPresent();
  }

  @Override
  public OptionalLong knownBalance(dev.sojourn.platform.Player player) {
    return OptionalLong.of(balance(MinestomPlayer.of(player).entity()));
  }

  @Override
  public boolean withdraw(UUID id, long amount) {
    Player player = online(id).orElse(null);
    return player != null
        && balance(player) >= amount
        && ExceptionGuard.runExternal(
            "Taking %d from %s".formatted(amount, player.getUsername()),
            false,
            () -> wallets.withdraw(player, amount));
  }

  /** A deposit that throws may have paid, so it is not tried again. */
  @Override
  public void deposit(UUID id, long amount) {
    Player player = online(id).orElseThrow();
    ExceptionGuard.runExternal(
        "Paying %d to %s".formatted(amount, player.getUsername()),
        () -> wallets.deposit(player, amount));
  }

  private long balance(Player player) {
    return ExceptionGuard.runExternal(
        "Reading the balance of " + player.getUsername(),
        0L,
        () -> Math.max(0, wallets.balance(player)));
  }

  private Optional<Player> online(UUID id) {
    return Optional.ofNullable(connections.getOnlinePlayerByUuid(id))
        .filter(player -> player.isOnline() && player.isActive());
  }
}
