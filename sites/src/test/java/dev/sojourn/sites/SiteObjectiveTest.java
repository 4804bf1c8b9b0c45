package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sojourn.common.sim.SimInventory;
import dev.sojourn.common.sim.SimMob;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.platform.Location;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteNode;
import org.junit.jupiter.api.Test;

class SiteObjectiveTest extends SiteTestBase {
  private final SimPlayer ada = join("Ada");

  @Test
  void stepsOpenInTurnAndEachNodeGivesStabilityBack() {
    changeType(
        "/runtime/objectives",
        "[{'kind': 'channel', 'work': '1s', 'restores': 7}, {'kind': 'channel', 'work': '1s'}]",
        "/runtime/radius",
        "30");
    ActiveSiteRuntime site = activate(ada, NEAR);
    walk(ada, site.nodes().get(1).at());
    tick(MINUTE);
    assertThat(site.nodesDone()).isZero();
    double before = site.stability();
    walk(ada, site.nodes().get(0).at());
    tick(18);
    assertThat(site.nodesDone()).isEqualTo(1);
    assertThat(site.stability()).isCloseTo(before + 7, within(0.2));
  }

  @Test
  void aGuardianInTheRingStopsChannellingAndAFriendDoublesIt() {
    changeType(
        "/runtime/objectives",
        "[{'kind': 'channel', 'work': '10s'}]",
        "/runtime/phases/onset",
        "{'rest': '1m', 'waves': [{'entries': [{'entity': 'zombie'}]}]}");
    SimPlayer bob = join("Bob");
    party(ada, bob);
    SiteNode node = activate(ada, NEAR).nodes().getFirst();
    sim.platform().tickUntil(() -> !sim.platform().entities().all().isEmpty());
    SimMob intruder = sim.platform().entities().all().getFirst();
    ada.runOnThread(() -> intruder.moveTo(Location.standingIn("overworld", node.at())));
    walk(ada, node.at());
    walk(bob, node.at());
    assertThat(node.progress()).isZero();
    intruder.killedBy(ada);
    tick(50);
    assertThat(node.progress()).isEqualTo(0.5);
  }

  @Test
  void brushingNeedsTheBrushAndPainInterruptsIt() {
    changeType("/runtime/objectives", "[{'kind': 'excavate', 'work': '5s'}]");
    SiteNode node = activate(ada, NEAR).nodes().getFirst();
    walk(ada, node.at().plus(1, 0, 0));
    assertThat(sim.platform().worlds().main().block(node.at().below()).id())
        .isEqualTo("minecraft:suspicious_gravel");
    ada.useBlock(node.at().below());
    tick(20);
    ada.hurt(1);
    tick(20);
    assertThat(node.progress()).isEqualTo(0.2);
    ada.useBlock(node.at().below());
    ada.inventory().hold(SimInventory.MAIN_HAND, is("heart_of_the_sea"));
    tick(20);
    assertThat(node.progress()).isEqualTo(0.2);
    ada.inventory().hold(SimInventory.MAIN_HAND, is("brush"));
    ada.useBlock(node.at().below());
    tick(80);
    assertThat(node.isDone()).isTrue();
  }

  @Test
  void onlyItsDeathIsAWardensDefeat() {
    changeType(
        "/runtime/objectives",
        "[{'kind': 'warden', 'waves': [{'entries': [{'entity': 'husk'}]}]}]");
    SiteNode node = activate(ada, NEAR).nodes().getFirst();
    walk(ada, node.at());
    ada.runOnThread(() -> sim.platform().entities().all().getFirst().close());
    tick(20);
    assertThat(node.isDone()).isFalse();
    sim.platform().entities().all().getFirst().killedBy(ada);
    tick(1);
    assertThat(node.isDone()).isTrue();
  }

  @Test
  void dyingAndWakingAtTheAnchorWithinOneTickDeliversNoCore() {
    changeType("/runtime/objectives", "[{'kind': 'carry', 'work': '1s'}]");
    SiteNode node = activate(ada, NEAR).nodes().getFirst();
    walk(ada, node.at());
    tick(40);
    assertThat(node.isCarried()).isTrue();
    ada.die();
    ada.respawn();
    tick(2);
    assertThat(ada.location().block()).isEqualTo(NEAR);
    assertThat(node.isDone()).isFalse();
  }

  @Test
  void aCoreGoesBackToItsNodeWhenItsBearerLeaves() {
    changeType("/runtime/objectives", "[{'kind': 'carry', 'work': '1s'}]");
    SiteNode node = activate(ada, NEAR).nodes().getFirst();
    walk(ada, node.at());
    tick(40);
    assertThat(node.isCarried()).isTrue();
    assertThat(ada.body().level("minecraft:slowness")).isPositive();
    walk(ada, NEAR.plus(20, 0, 0));
    walk(ada, NEAR);
    assertThat(node.isDone()).isFalse();
    walk(ada, node.at());
    walk(ada, NEAR);
    assertThat(node.isDone()).isTrue();
  }
}
