package dev.sojourn.common.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Crashes a purchase through an external economy on each of its ticks. */
public final class ChargeCrashSweep {
  private enum Outcome {
    NOT_CHARGED,
    REFUNDED,
    LOGGED,
    BOUGHT
  }

  private ChargeCrashSweep() {}

  /**
   * Checks that the player has what they paid for, or has their money. They gain only if the log
   * says that they may have.
   *
   * @param begin starts a purchase on a server that uses the bank, and lets that many ticks pass.
   *     Its result crashes the server, lets the next one settle, and says if the purchase stands.
   */
  public static void run(
      SimBank.Kind kind,
      long price,
      String purpose,
      BiFunction<SimBank, Integer, BooleanSupplier> begin) {
    Set<Outcome> seen = EnumSet.noneOf(Outcome.class);
    for (int ticks = 0; ticks < 100 && !seen.contains(Outcome.BOUGHT); ticks++) {
      SimBank bank = new SimBank(kind);
      BooleanSupplier crash = begin.apply(bank, ticks);
      boolean charged = bank.balance < SimBank.START;
      boolean[] bought = {false};
      String doubts = SimBank.doubtsLoggedBy(() -> bought[0] = crash.getAsBoolean());

      long due = bought[0] ? price : !charged && !doubts.isEmpty() ? -price : 0;
      assertThat(bank.balance).as("after %d ticks", ticks).isEqualTo(SimBank.START - due);
      if (doubts.isEmpty()) {
        seen.add(bought[0] ? Outcome.BOUGHT : charged ? Outcome.REFUNDED : Outcome.NOT_CHARGED);
      } else {
        assertThat(bought[0]).isFalse();
        assertThat(doubts).hasLineCount(1).contains("taking " + price + " coins of Ada", purpose);
        seen.add(Outcome.LOGGED);
      }
    }
    assertThat(seen).contains(Outcome.NOT_CHARGED, Outcome.LOGGED, Outcome.BOUGHT);
  }
}
