package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.storage.Commit;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes coins in the commit of the move, and so never has any to give back. */
public record CoinTill(Coins coins) implements Till {
  @Override
  public boolean mayAfford(Player player, long price) {
    return coins.balance(player) >= price;
  }

  @Override
  public void collect(
      Player player, long price, Consumer<Optional<Payment>> then, Runnable failed) {
    then.accept(
        mayAfford(player, price) ? Optional.of(new Due(coins, player, price)) : Optional.empty());
  }

  private record Due(Coins coins, Player player, long price) implements Payment {
    /** A move can take ticks, in which the player may have spent some. They have moved anyway. */
    @Override
    public void settle(Commit commit) {
      coins.charge(commit, player, Math.min(price, coins.balance(player)));
    }

    @Override
    public void close() {}
  }
}
