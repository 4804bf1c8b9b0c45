package dev.sojourn.core.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.teleport.Economy;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.Threading;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * An add-on's economy outlives the server, so a payment that bought no teleport must be refunded.
 */
@ParameterizedClass
@EnumSource(Threading.class)
record FareRecoveryTest(Threading threading) {
  private static final int SWEPT_TICKS = 40;

  @Test
  void aFareThatACrashLeftIsRefundedOnce() {
    Bank bank = new Bank();
    Teleports on = paidAndWaiting(bank);

    on = start(on.server.crash(), bank);
    on.platform.tick(SWEPT_TICKS);
    assertThat(bank.balance).isEqualTo(100);

    start(on.server.crash(), bank).platform.tick(SWEPT_TICKS);
    assertThat(bank.balance).isEqualTo(100);
    assertThat(on.server.database.recordsOfKind("rtp_fare")).isEmpty();
  }

  @Test
  void aFareThatBoughtATeleportIsNotRefunded() {
    Bank bank = new Bank();
    Teleports on = start(Teleports.serverOn(threading, new FlatLand()), bank).fill();
    assertThat(on.ask(on.server.join("ada"), "rtp")).isEqualTo("rtp.landed-paid");

    start(on.server.crash(), bank).platform.tick(SWEPT_TICKS);

    assertThat(bank.balance).isEqualTo(40);
  }

  @Test
  void aRefundThatFailedIsMadeAtTheNextStart() {
    Bank bank = new Bank();
    Teleports on = paidAndWaiting(bank);
    bank.down = true;
    on.platform.players().online().forEach(ada -> ((SimPlayer) ada).quit());
    on.platform.tick(SWEPT_TICKS);
    assertThat(bank.balance).isEqualTo(40);
    bank.down = false;

    start(on.server.crash(), bank).platform.tick(SWEPT_TICKS);

    assertThat(bank.balance).isEqualTo(100);
  }

  @Test
  void aStopInAnOutageLeavesTheRefundToTheNextStart() {
    Bank bank = new Bank();
    Teleports on = paidAndWaiting(bank);
    on.server.database.setBroken(true);
    on.server.time.stamp(on.server.journal.begin()).submit();
    on.platform.tickUntil(() -> !on.server.journal.isAccepting());
    on.rtp.close();
    on.platform.tick(5);
    SimServer next = on.server.crash();
    next.database.setBroken(false);

    start(next, bank).platform.tick(SWEPT_TICKS);

    assertThat(bank.balance).isEqualTo(100);
  }

  @Test
  void aCrashOnAnyTickOfARefundPaysItOnceOrLeavesItOnRecord() {
    for (int ticks = 0; ticks < SWEPT_TICKS; ticks++) {
      Bank bank = new Bank();
      Teleports on = start(paidAndWaiting(bank).server.crash(), bank);
      on.platform.tick(ticks);
      SimServer next = on.server.crash();
      boolean inDoubt =
          next.database.recordsOfKind("rtp_fare").values().stream()
              .anyMatch(record -> record.toString().contains("\"held\":false"));

      start(next, bank).platform.tick(SWEPT_TICKS);

      assertThat(bank.balance).as("after %d ticks", ticks).isIn(100L, inDoubt ? 40L : 100L);
    }
  }

  /** Ada has paid, and a verifier keeps her teleport waiting. */
  private Teleports paidAndWaiting(Bank bank) {
    Teleports on = start(Teleports.serverOn(threading, new FlatLand()), bank).fill();
    SimPlayer ada = on.server.join("ada");
    on.extensions.addVerifier(landing -> new CompletableFuture<>());
    on.type(ada, "rtp");
    on.platform.tickUntil(() -> bank.balance == 40);
    on.platform.tick(5);
    return on;
  }

  private static Teleports start(SimServer server, Bank bank) {
    return new Teleports(server, Teleports.wild("price: 60"), api -> api.useEconomy(bank));
  }

  private static final class Bank implements Economy {
    long balance = 100;
    boolean down;

    @Override
    public boolean withdraw(UUID player, long amount) {
      balance -= amount;
      return true;
    }

    @Override
    public void refund(UUID player, long amount) {
      if (down) {
        throw new IllegalStateException("The bank is down");
      }
      balance += amount;
    }
  }
}
