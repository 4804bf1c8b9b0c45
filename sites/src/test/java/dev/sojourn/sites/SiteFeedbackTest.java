package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sojourn.common.sim.SimDisplays;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.platform.Location;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.sim.SitePlayerBot;
import dev.sojourn.sites.survey.CompassBearings;
import dev.sojourn.sites.type.SitePhase;
import java.util.List;
import net.kyori.adventure.bossbar.BossBar;
import org.junit.jupiter.api.Test;

class SiteFeedbackTest extends SiteTestBase {
  private final SimPlayer ada = join("Ada");
  private final SimPlayer bob = join("Bob");

  @Test
  void aDistantPlayerReceivesNothing() {
    bob.audience().clear();
    activate(ada, NEAR);
    tick(MINUTE);
    assertThat(ada.audience().bossBars()).hasSize(1);
    assertThat(bob.audience().bossBars()).isEmpty();
    work(ada, 2);
    assertThat(ada.audience().effects())
        .contains("minecraft:block.beacon.activate", "minecraft:witch");
    assertThat(ada.audience().overlays())
        .anyMatch(line -> line.matches(". \\d+ m  Hold the ring.*"));
    assertThat(List.of(bob.audience().chat(), bob.audience().overlays(), bob.audience().effects()))
        .allMatch(List::isEmpty);
  }

  @Test
  void theBarComesWithWatchingAndGoesWithTheLastCoveredChunk() {
    activate(ada, NEAR);
    walk(bob, NEAR.plus(64, 0, 0));
    assertThat(bob.audience().bossBars()).hasSize(1);
    walk(bob, NEAR.plus(64, 0, 48));
    assertThat(bob.audience().bossBars()).hasSize(1);
    walk(bob, NEAR.plus(80, 0, 0));
    assertThat(bob.audience().bossBars()).isEmpty();
    bob.walkTo(Location.standingIn("the_nether", NEAR));
    tick(20);
    assertThat(bob.audience().bossBars()).isEmpty();
  }

  @Test
  void aLaterStepHasNoRingAndThePointerPassesOverIt() {
    changeType("/runtime/objectives", "[{'kind': 'excavate'}, {'kind': 'channel'}]");
    ActiveSiteRuntime site = activate(ada, NEAR);
    walk(ada, site.nodes().getLast().at());
    tick(20);
    long toTheOpenNode = CompassBearings.distance(site.nodes().getFirst().at(), ada.location());
    assertThat(ada.audience().overlays().getLast()).contains(" " + toTheOpenNode + " m ");
    assertThat(ada.audience().effects()).doesNotContain("minecraft:end_rod");
  }

  @Test
  void thePointerPassesOverANodeWhoseCoreAnotherCarries() {
    changeType("/runtime/objectives", "[{'kind': 'carry', 'nodes': 2, 'work': '1s'}]");
    party(ada, bob);
    ActiveSiteRuntime site = activate(ada, NEAR);
    walk(ada, site.nodes().getFirst().at());
    tick(40);
    walk(bob, site.nodes().getFirst().at());
    tick(20);
    long toTheOther = CompassBearings.distance(site.nodes().getLast().at(), bob.location());
    assertThat(bob.audience().overlays().getLast()).contains(" " + toTheOther + " m ");
  }

  @Test
  void fogFallsOnThoseInsideOnceTheSiteSurges() {
    ActiveSiteRuntime site = activate(ada, NEAR);
    walk(bob, NEAR.plus(20, 0, 0));
    assertThat(ada.audience().bossBars().getFirst().flags()).isEmpty();
    sim.platform().tickUntil(() -> site.phase() == SitePhase.SURGE);
    tick(20);
    assertThat(ada.audience().bossBars().getFirst().flags())
        .contains(BossBar.Flag.CREATE_WORLD_FOG);
    assertThat(bob.audience().bossBars().getFirst().flags()).isEmpty();
  }

  @Test
  void whatShowsIsRebuiltFromTheRuntimeAndNeverReadBack() {
    changeType("/runtime/objectives", "[{'kind': 'excavate', 'nodes': 2}]");
    ActiveSiteRuntime site = activate(ada, NEAR);
    List<SimDisplays.ShownDisplay> shown = sim.platform().displays().all();
    ada.audience().bossBars().getFirst().progress(0);
    walk(ada, FAR);
    assertThat(sim.platform().displays().all()).isEmpty();
    assertThat(sim.platform().worlds().main().temporaryBlockHandles()).isZero();
    walk(ada, NEAR);
    tick(10);
    assertThat(sim.platform().displays().all())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(shown);
    assertThat((double) ada.audience().bossBars().getFirst().progress())
        .isCloseTo(site.stabilityFraction(), within(0.01));
  }

  @Test
  void anObjectiveIsAnnouncedOnlyOnceItIsDurable() {
    ActiveSiteRuntime site = activate(ada, NEAR);
    sim.server().database.setBroken(true);
    new SitePlayerBot(sim, ada).work(1);
    tick(40);
    assertThat(site.nodesDone()).isEqualTo(1);
    assertThat(ada.audience().keys()).doesNotContain("site.objective-done");
    sim.server().database.setBroken(false);
    sim.server().settle();
    assertThat(ada.audience().keys()).containsOnlyOnce("site.objective-done");
  }
}
