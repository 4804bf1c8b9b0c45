package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.ChargeCrashSweep;
import dev.sojourn.common.sim.SimBank;
import dev.sojourn.common.sim.SimPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Activation costs in money that another program keeps. */
@ParameterizedClass
@EnumSource(SimBank.Kind.class)
record ExternalSiteCostTest(SimBank.Kind kind) {
  @Test
  void aCrashOnAnyTickOfAnActivationLeavesItsCostSpentOrRefunded() {
    ChargeCrashSweep.run(
        kind,
        40,
        "activating test:ruin",
        (bank, ticks) -> {
          PricedRuin ruin = new PricedRuin(bank);
          ruin.sim.type(ruin.surveyor("Ada"), "site activate");
          ruin.tick(ticks);
          return () -> {
            ruin.sim.crash();
            ruin.tick(10);
            return !ruin.sim.registry().all().isEmpty();
          };
        });
  }

  @Test
  void ofThreeAttemptsAtOnceOneIsPaidFor() {
    SimBank bank = new SimBank(kind);
    PricedRuin ruin = new PricedRuin(bank);
    SimPlayer ada = ruin.surveyor("Ada");
    SimPlayer bob = ruin.surveyor("Bob");

    ruin.sim.type(ada, "site activate");
    ruin.sim.type(ada, "site activate");
    ruin.sim.type(bob, "site activate");
    ruin.tick(20);

    assertThat(bank.balance).isEqualTo(60);
    assertThat(ada.audience().keys()).contains("site.woke").noneMatch(it -> it.contains("refused"));
    assertThat(bob.audience().keys()).contains("site.refused.already-active");
  }

  private static final class PricedRuin extends SiteTestBase {
    PricedRuin(SimBank bank) {
      changeType("/activation/cost", "{'coins': 40}");
      sim.server().database.useBank(bank);
      sim.crash();
    }

    SimPlayer surveyor(String name) {
      SimPlayer player = join(name);
      survey(player, NEAR);
      return player;
    }
  }
}
