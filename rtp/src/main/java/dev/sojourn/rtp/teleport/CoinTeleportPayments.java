package dev.sojourn.rtp.teleport;

import dev.sojourn.common.player.CoinService;
import dev.sojourn.common.player.PendingPayment;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.platform.Player;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Pays for teleports in coins. It secures them only as the move is sent, so that money taken from a
 * host's economy seldom has to be refunded.
 */
public record CoinTeleportPayments(CoinService coins) implements TeleportPayments {
  @Override
  public boolean mayAfford(Player player, long price) {
    return coins.balance(player) >= price;
  }

  @Override
  public void collect(
      Player player, long price, Consumer<Optional<Payment>> then, Runnable failed) {
    then.accept(
        mayAfford(player, price)
            ? Optional.of(new CoinPayment(coins, player, price))
            : Optional.empty());
  }

  private static final class CoinPayment implements Payment {
    private final CoinService coins;
    private final Player player;
    private final long price;
    private Optional<PendingPayment> fee = Optional.empty();

    CoinPayment(CoinService coins, Player player, long price) {
      this.coins = coins;
      this.player = player;
      this.price = price;
    }

    @Override
    public boolean confirm() {
      fee = coins.reserve(player, price);
      return fee.isPresent();
    }

    @Override
    public void settle(Commit commit) {
      fee.orElseThrow().settle(commit);
    }

    @Override
    public void close() {
      fee.ifPresent(PendingPayment::close);
    }
  }
}
