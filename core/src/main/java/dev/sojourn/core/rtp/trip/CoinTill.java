package dev.sojourn.core.rtp.trip;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Coins;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.storage.Commit;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Pays for teleports in coins. It secures them only as the move is sent, so that money taken from a
 * host's economy seldom has to be refunded.
 */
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

  private static final class Due implements Payment {
    private final Coins coins;
    private final Player player;
    private final long price;
    private Optional<Fee> fee = Optional.empty();

    Due(Coins coins, Player player, long price) {
      this.coins = coins;
      this.player = player;
      this.price = price;
    }

    @Override
    public boolean confirm() {
      fee = coins.secure(player, price);
      return fee.isPresent();
    }

    @Override
    public void settle(Commit commit) {
      fee.orElseThrow().settle(commit);
    }

    @Override
    public void close() {
      fee.ifPresent(Fee::close);
    }
  }
}
