package dev.sojourn.core.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.player.Activity;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.site.SteadyPlayer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumptionTest extends Plain {
  private final SimPlayer ada = join("Ada");

  @Test
  void aCrashResumesFromTheLastObjectiveEvenWithItsTypeGone() {
    wake(ada, NEAR);
    work(ada, 1);
    sim.reload(types(Map.of()));
    sim.crash();
    ActiveSiteRuntime site = sim.registry().all().getFirst();
    double stability = site.stability();
    tick(5 * MINUTE);
    assertThat(site.stability()).isEqualTo(stability);
    assertThat(site.nodesDone()).isEqualTo(1);
    SimPlayer back = join("Ada");
    walk(back, NEAR);
    assertThat(back.audience().bossBars()).hasSize(1);
    work(back, 2);
    assertThat(relics(back)).hasSize(1);
  }

  @Test
  void aCleanStopKeepsEverythingAsItStood() {
    change(
        "/runtime/phases/onset",
        "{'pulse': '2s', 'rest': '1s', 'waves': [{'entries': [{'entity': 'zombie', 'count': 2}]}]}");
    ActiveSiteRuntime site = wake(ada, NEAR);
    tick(100);
    SimPlatform before = sim.platform();
    sim.restart();
    assertThat(sim.registry().all().getFirst().checkpoint()).isEqualTo(site.checkpoint());
    assertThat(sim.registry().all().getFirst().standingGuardians()).isEqualTo(2);
    assertThat(before.worlds().main().scenery()).isZero();
    assertThat(before.props().all()).isEmpty();
  }

  @Test
  void tenMinutesWithNoMemberAfterARestartIsARetreat() {
    wake(ada, NEAR);
    work(ada, 1);
    sim.crash();
    tick(10 * MINUTE - 10);
    assertThat(sim.server().activities.of(ada.id())).contains(Activity.SITE);
    tick(10);
    assertIndexesAreEmpty();
    assertThat(coins(join("Ada"))).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void aCrashAtAnyTickOfTheEndingPaysOnce(int ticks) {
    wake(ada, NEAR);
    new SteadyPlayer(sim, ada).finish();
    tick(ticks);
    sim.crash();
    SimPlayer back = join("Ada");
    if (!sim.registry().all().isEmpty()) {
      walk(back, NEAR);
      work(back, 2);
    }
    assertThat(relics(back)).hasSize(1);
    assertThat(coins(back)).isEqualTo(100);
  }

  @Test
  void anUnreadableCheckpointIsSetAsideAndTheRuinReopens() {
    wake(ada, NEAR);
    Key key = sim.server().database.recordsOfKind("site_checkpoint").keySet().iterator().next();
    sim.server().database.apply(new Write.Put(key, Blob.of("{")));
    sim.crash();
    sim.server().settle();
    assertIndexesAreEmpty();
    assertThat(sim.server().database.setAside()).map(Write::key).containsExactly(key);
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.DISCOVERED);
  }
}
