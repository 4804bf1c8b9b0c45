package dev.sojourn.core.rtp.trip;

import dev.sojourn.api.teleport.Economy;
import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.storage.Commit;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An add-on's money cannot join a commit, so it is taken first and refunded if need be. */
public final class EconomyTill implements Till {
  private static final Logger LOG = LoggerFactory.getLogger(EconomyTill.class);

  private final Economy economy;
  private final Scheduler scheduler;

  public EconomyTill(Economy economy, Scheduler scheduler) {
    this.economy = economy;
    this.scheduler = scheduler;
  }

  @Override
  public boolean isOpen() {
    return !(economy instanceof BorrowedEconomy borrowed) || borrowed.isPresent();
  }

  @Override
  public boolean mayAfford(Player player, long price) {
    return true;
  }

  @Override
  public void collect(
      Player player, long price, Consumer<Optional<Payment>> then, Runnable failed) {
    UUID id = player.id();
    Futures.then(
        CompletableFuture.supplyAsync(() -> economy.withdraw(id, price), scheduler.offThread()),
        task -> scheduler.forPlayer(player, task, task),
        paid -> then.accept(paid ? Optional.of(withdrawn(id, price)) : Optional.empty()),
        fault -> {
          LOG.error("The economy failed to take {} from {}", price, player.name(), fault);
          failed.run();
        });
  }

  private Payment withdrawn(UUID player, long amount) {
    String what = "Refunding " + amount + " to " + player;
    Runnable refund = () -> Guard.foreign(what, () -> economy.refund(player, amount));
    return new Withdrawn(Fee.prepaid(() -> scheduler.offThread().execute(refund)));
  }

  private record Withdrawn(Fee fee) implements Payment {
    @Override
    public void settle(Commit commit) {
      fee.settle(commit);
    }

    @Override
    public void close() {
      fee.close();
    }
  }
}
