package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.player.PlayerActivity;
import dev.sojourn.common.sim.SimPlatform;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.sim.SitePlayerBot;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteResumeTest extends SiteTestBase {
  private final SimPlayer ada = join("Ada");

  @Test
  void aCrashResumesFromTheLastObjectiveEvenWithItsTypeGone() {
    activate(ada, NEAR);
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
    changeType(
        "/runtime/phases/onset",
        "{'pulse': '2s', 'rest': '1s', 'waves': [{'entries': [{'entity': 'zombie', 'count': 2}]}]}");
    ActiveSiteRuntime site = activate(ada, NEAR);
    tick(100);
    SimPlatform before = sim.platform();
    sim.restart();
    assertThat(sim.registry().all().getFirst().checkpoint()).isEqualTo(site.checkpoint());
    assertThat(sim.registry().all().getFirst().standingGuardians()).isEqualTo(2);
    assertThat(before.worlds().main().temporaryBlockHandles()).isZero();
    assertThat(before.displays().all()).isEmpty();
  }

  @Test
  void tenMinutesWithNoMemberAfterARestartIsARetreat() {
    activate(ada, NEAR);
    work(ada, 1);
    sim.crash();
    tick(10 * MINUTE - 10);
    assertThat(sim.server().activities.of(ada.id())).contains(PlayerActivity.SITE);
    tick(10);
    assertIndexesAreEmpty();
    assertThat(coins(join("Ada"))).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void aCrashAtAnyTickOfTheEndingPaysOnce(int ticks) {
    activate(ada, NEAR);
    new SitePlayerBot(sim, ada).finish();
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
    activate(ada, NEAR);
    RecordKey key =
        sim.server().database.recordsOfKind("site_checkpoint").keySet().iterator().next();
    sim.server().database.apply(new RecordWrite.Put(key, RecordBytes.of("{")));
    sim.crash();
    sim.server().settle();
    assertIndexesAreEmpty();
    assertThat(sim.server().database.setAside()).map(RecordWrite::key).containsExactly(key);
    assertThat(record(NEAR).lifecycle()).isEqualTo(SiteLifecycle.DISCOVERED);
  }
}
