package dev.sojourn.rtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.teleport.Economy;
import dev.sojourn.common.sim.ChargeCrashSweep;
import dev.sojourn.common.sim.FlatChunkSource;
import dev.sojourn.common.sim.SimBank;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimServer;
import dev.sojourn.common.sim.SimThreading;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * An add-on's economy outlives the server, so a payment that bought no teleport must be refunded.
 */
@ParameterizedClass
@EnumSource(SimThreading.class)
record TeleportRefundRecoveryTest(SimThreading threading) {
  private static final int SWEPT_TICKS = 40;

  @Test
  void aFareThatACrashLeftIsRefundedOnce() {
    FakeEconomy fakeEconomy = new FakeEconomy();
    RtpTestFixture on = paidAndWaiting(fakeEconomy);

    on = start(on.server.crash(), fakeEconomy);
    on.platform.tick(SWEPT_TICKS);
    assertThat(fakeEconomy.balance).isEqualTo(100);

    start(on.server.crash(), fakeEconomy).platform.tick(SWEPT_TICKS);
    assertThat(fakeEconomy.balance).isEqualTo(100);
    assertThat(on.server.database.recordsOfKind("payment")).isEmpty();
  }

  @Test
  void aFareThatBoughtATeleportIsNotRefunded() {
    FakeEconomy fakeEconomy = new FakeEconomy();
    RtpTestFixture on =
        start(RtpTestFixture.serverOn(threading, new FlatChunkSource()), fakeEconomy).fillQueues();
    assertThat(on.ask(on.server.join("ada"), "rtp")).isEqualTo("rtp.landed-paid");

    start(on.server.crash(), fakeEconomy).platform.tick(SWEPT_TICKS);

    assertThat(fakeEconomy.balance).isEqualTo(40);
  }

  @Test
  void aRefundThatFailedIsMadeAtTheNextStart() {
    FakeEconomy fakeEconomy = new FakeEconomy();
    RtpTestFixture on = paidAndWaiting(fakeEconomy);
    fakeEconomy.down = true;
    on.platform.players().online().forEach(ada -> ((SimPlayer) ada).quit());
    on.platform.tick(SWEPT_TICKS);
    assertThat(fakeEconomy.balance).isEqualTo(40);
    fakeEconomy.down = false;

    start(on.server.crash(), fakeEconomy).platform.tick(SWEPT_TICKS);

    assertThat(fakeEconomy.balance).isEqualTo(100);
  }

  @Test
  void aStopInAnOutageLeavesTheRefundToTheNextStart() {
    FakeEconomy fakeEconomy = new FakeEconomy();
    RtpTestFixture on = paidAndWaiting(fakeEconomy);
    on.server.database.setBroken(true);
    on.server.time.addTo(on.server.recordRepository.begin()).submit();
    on.platform.tickUntil(() -> !on.server.recordRepository.isAccepting());
    on.rtp.close();
    on.platform.tick(5);
    SimServer next = on.server.crash();
    next.database.setBroken(false);

    start(next, fakeEconomy).platform.tick(SWEPT_TICKS);

    assertThat(fakeEconomy.balance).isEqualTo(100);
  }

  @Test
  void aCrashOnAnyTickOfARefundPaysItAndRepeatsItOnlyInDoubt() {
    for (int ticks = 0; ticks < SWEPT_TICKS; ticks++) {
      FakeEconomy fakeEconomy = new FakeEconomy();
      RtpTestFixture on = start(paidAndWaiting(fakeEconomy).server.crash(), fakeEconomy);
      on.platform.tick(ticks);
      SimServer next = on.server.crash();
      boolean inDoubt =
          next.database.recordsOfKind("payment").values().stream()
              .anyMatch(record -> record.toString().contains("DEPOSITING"));

      start(next, fakeEconomy).platform.tick(SWEPT_TICKS);

      assertThat(fakeEconomy.balance).as("after %d ticks", ticks).isIn(100L, inDoubt ? 160L : 100L);
    }
  }

  @Test
  void aCrashOnAnyTickOfATeleportLeavesItsFareSpentOrRefunded() {
    ChargeCrashSweep.run(
        SimBank.Kind.OFF_THREAD,
        60,
        "a teleport",
        (bank, ticks) -> {
          SimServer first = RtpTestFixture.serverOn(threading, new FlatChunkSource());
          first.database.useBank(bank);
          SimServer server = first.crash();
          RtpTestFixture on =
              new RtpTestFixture(
                      server, RtpTestFixture.wild("price: 60"), api -> {}, server.economy)
                  .fillQueues();
          on.type(server.join("Ada"), "rtp");
          on.platform.tick(ticks);
          return () -> {
            server.crash().platform.tick(SWEPT_TICKS);
            return !server.database.recordsOfKind("way_back").isEmpty();
          };
        });
  }

  /** Ada has paid, and a verifier keeps her teleport waiting. */
  private RtpTestFixture paidAndWaiting(FakeEconomy fakeEconomy) {
    RtpTestFixture on =
        start(RtpTestFixture.serverOn(threading, new FlatChunkSource()), fakeEconomy).fillQueues();
    SimPlayer ada = on.server.join("ada");
    on.extensions.addVerifier(landing -> new CompletableFuture<>());
    on.type(ada, "rtp");
    on.platform.tickUntil(() -> fakeEconomy.balance == 40);
    on.platform.tick(5);
    return on;
  }

  private static RtpTestFixture start(SimServer server, FakeEconomy fakeEconomy) {
    return new RtpTestFixture(
        server, RtpTestFixture.wild("price: 60"), api -> api.useEconomy(fakeEconomy));
  }

  private static final class FakeEconomy implements Economy {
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
