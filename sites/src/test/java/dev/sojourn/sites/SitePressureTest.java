package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sojourn.common.sim.SimDisplays;
import dev.sojourn.common.sim.SimInventory;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.sim.SimWorld;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.type.SitePhase;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitePressureTest extends SiteTestBase {
  private static final String ZOMBIES = "[{'entries': [{'entity': 'zombie', 'count': 2}]}]";

  private final SimPlayer ada = join("Ada");

  @Test
  void unloadingEveryCoveredChunkChangesNeitherLedgerNorPressure() {
    changeType(
        "/runtime/phases/onset",
        "{'rest': '1s', 'waves': " + ZOMBIES + "}",
        "/runtime/stability/per_guardian",
        "5");
    ActiveSiteRuntime site = activate(ada, NEAR);
    tick(30);
    Map<RecordKey, RecordBytes> ledger = storedLedger();
    double lostInSight = lossOver(site, 200);
    walk(ada, FAR);
    SimWorld world = sim.platform().worlds().main();
    ada.runOnThread(() ->
        assertThat(site.footprint().coveredChunkKeys())
            .allMatch(key -> world.chunk(ChunkPos.ofKey(key)).isEmpty()));
    assertThat(sim.platform().entities().all()).isEmpty();
    assertThat(lossOver(site, 200))
        .isCloseTo(lostInSight, within(1e-9))
        .isCloseTo((10 + 2 * 5) / 6.0, within(1e-9));
    assertThat(storedLedger()).isEqualTo(ledger);
    walk(ada, NEAR);
    tick(20);
    assertThat(sim.platform().entities().all()).hasSize(2);
  }

  @Test
  void phasesFollowTheThresholdsWithHarderWavesAndNeverWriteTheLedger() {
    changeType(
        "/runtime/phases/surge",
        "{'below': 0.8, 'waves': " + ZOMBIES + "}",
        "/runtime/phases/critical",
        "{'below': 0.5, 'waves': [{'entries': [{'entity': 'husk', 'count': 3}]}]}");
    ActiveSiteRuntime site = activate(ada, NEAR);
    Map<RecordKey, RecordBytes> ledger = storedLedger();
    sim.platform().tickUntil(() -> site.phase() == SitePhase.SURGE);
    assertThat(site.stability()).isCloseTo(80, within(0.1));
    assertThat(site.standingGuardians()).isEqualTo(2);
    sim.platform().tickUntil(() -> site.phase() == SitePhase.CRITICAL);
    assertThat(site.stability()).isCloseTo(50, within(0.1));
    assertThat(site.standingGuardians()).isEqualTo(5);
    assertThat(storedLedger()).isEqualTo(ledger);
    sim.crash();
    assertThat(sim.registry().all().getFirst().phase()).isEqualTo(SitePhase.CRITICAL);
  }

  @Test
  void guardiansAndAWardenWhoseDeathEndsTheSiteEachPayTheirLootOnce() {
    String waves = "[{'entries': [{'entity': 'zombie', 'nbt': {'DeathLootTable': 'test:flint'}}]}]";
    changeType(
        "/runtime/phases/onset",
        "{'rest': '1m', 'waves': " + waves + "}",
        "/runtime/objectives",
        "[{'kind': 'warden', 'waves': " + waves + "}]");
    ActiveSiteRuntime site = activate(ada, NEAR);
    sim.platform().tickUntil(() -> !sim.platform().entities().all().isEmpty());
    walk(ada, site.nodes().getFirst().at());
    sim.platform().tickUntil(() -> sim.platform().entities().all().size() == 2);

    sim.platform().entities().all().forEach(mob -> mob.killedBy(ada));
    awaitEnding();

    assertThat(ada.inventory().count(is("flint"))).isEqualTo(2);
  }

  @Test
  void noWaveComesWhileNobodyIsThere() {
    changeType("/runtime/phases/onset", "{'rest': '10s', 'waves': " + ZOMBIES + "}");
    ActiveSiteRuntime site = activate(ada, NEAR);
    walk(ada, NEAR.plus(20, 0, 0));
    tick(MINUTE / 2);
    assertThat(site.standingGuardians()).isZero();
  }

  @Test
  void aBiomeAdjustsParametersAndMobs() {
    changeType(
        "/biomes",
        "[{'in': 'desert', 'decay': 9}, {'in': 'plains', 'decay': 2, 'guardians': [{'replace': 'zombie', 'with': 'husk'}]}]",
        "/runtime/phases/onset",
        "{'rest': '1s', 'waves': " + ZOMBIES + "}");
    assertThat(lossOver(activate(ada, NEAR), MINUTE)).isCloseTo(20, within(1e-6));
    assertThat(sim.platform().entities().all())
        .map(mob -> mob.spec().type())
        .containsExactly("minecraft:husk", "minecraft:husk");
  }

  @Test
  void tunedSlowsThePressure() {
    ada.inventory().hold(SimInventory.OFF_HAND, is("heart_of_the_sea"));
    assertThat(lossOver(activate(ada, NEAR), MINUTE)).isCloseTo(8, within(1e-6));
  }

  @Test
  void aPatchWarnsThenHurtsAndSpreadsToWhoeverOnlyStepsAside() {
    changeType("/runtime/pressure/damage", "1");
    ActiveSiteRuntime site = activate(ada, NEAR);
    sim.platform().tickUntil(() -> !site.disturbances().isEmpty());
    assertThat(sim.platform().worlds().main().block(NEAR.below()).id())
        .isEqualTo("minecraft:sculk");
    assertThat(hurtOver(39)).isZero();
    assertThat(hurtOver(20)).isEqualTo(1);
    walk(ada, NEAR.plus(2, 0, 0));
    assertThat(hurtOver(80)).isZero();
    assertThat(hurtOver(60)).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"0, 6", "9, 0"})
  void debrisHitsOnlyThoseWhoStayOnAMark(int dodge, double damage) {
    changeType("/runtime/pressure", "{'kind': 'tremor', 'damage': 6}");
    ActiveSiteRuntime site = activate(ada, NEAR);
    sim.platform().tickUntil(() -> !site.disturbances().isEmpty());
    assertThat(sim.platform().displays().all())
        .contains(new SimDisplays.ShownDisplay(site.locate(NEAR), "minecraft:red_stained_glass"));
    walk(ada, NEAR.plus(dodge, 0, 0));
    assertThat(hurtOver(100)).isEqualTo(damage);
    assertThat(site.disturbances()).isEmpty();
  }

  @Test
  void aHauntingBringsDarknessAndGuardiansAwayFromTheLightAndOnlySoMany() {
    changeType(
        "/runtime/pressure",
        "{'kind': 'haunting', 'haunts': " + ZOMBIES + "}",
        "/runtime/phases/onset/pulse",
        "'1s'",
        "/runtime/objectives",
        "[{'kind': 'excavate'}]");
    ActiveSiteRuntime site = activate(ada, NEAR);
    tick(100);
    assertThat(site.standingGuardians()).isZero();
    walk(ada, NEAR.plus(8, 0, 0));
    tick(MINUTE);
    assertThat(ada.body().level("minecraft:darkness")).isEqualTo(1);
    assertThat(site.standingGuardians()).isEqualTo(12);
  }

  @Test
  void aDeathCostsStabilityAndNoKnowledgeAndTheMemberWakesAtTheAnchor() {
    activate(ada, FAR);
    work(ada, 2);
    ActiveSiteRuntime site = activate(ada, NEAR);
    double before = site.stability();
    ada.die();
    ada.respawn();
    assertThat(site.stability()).isEqualTo(before - 10);
    ada.runOnThread(() -> assertThat(ada.location()).isEqualTo(site.locate(NEAR)));
    assertThat(lessons(ada.id()).values()).containsExactly(8);
  }

  private double lossOver(ActiveSiteRuntime site, int ticks) {
    double before = site.stability();
    tick(ticks);
    return before - site.stability();
  }

  private double hurtOver(int ticks) {
    double before = ada.body().health();
    tick(ticks);
    return before - ada.body().health();
  }
}
