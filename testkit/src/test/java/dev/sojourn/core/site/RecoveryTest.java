package dev.sojourn.core.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.relic.Quality;
import dev.sojourn.core.site.relic.RelicSnapshot;
import dev.sojourn.core.site.resonance.Lean;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.resonance.Tendency;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.text.Message;
import dev.sojourn.testkit.sim.Pockets;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimProps;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest extends Plain {
  private final SimPlayer ada = join("Ada");

  @Test
  void atTheEndAllIndexesAreEmptyTheTerrainIsWholeAndTheRecordRemains() {
    change(
        "/runtime/phases/onset",
        "{'pulse': '1s', 'rest': '1s', 'waves': [{'entries': [{'entity': 'zombie'}]}]}");
    SiteRef ref = wake(ada, NEAR).charter().ref();
    tick(100);
    assertThat(sim.platform().worlds().main().scenery()).isPositive();
    work(ada, 2);
    assertIndexesAreEmpty();
    assertThat(record(NEAR).ref()).isEqualTo(ref);
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.COMPLETED);
    assertThat(relics(ada))
        .containsExactly(
            new RelicSnapshot(
                ref.toString(),
                TYPE,
                Resonance.State.DORMANT,
                "generic.idle",
                Quality.PRISTINE,
                Tendency.SUNDER,
                Lean.ARCANE));
    assertThat(coins(ada)).isEqualTo(100);
    assertThat(sim.platform().worlds().main().scenery()).isZero();
    assertThat(sim.platform().mobs().all()).isEmpty();
    assertThat(sim.platform().props().all())
        .map(SimProps.Prop::what)
        .containsExactly("minecraft:lodestone", "site.device");
    assertThat(ada.audience().bossBars()).isEmpty();
    assertThat(sim.server().activities.of(ada.id())).isEmpty();
    assertThat(sim.server().database.recordsOfKind("site_checkpoint")).isEmpty();
    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.refused.spent");
  }

  @Test
  void aCompletedSiteRenewsOnGameTimeAndPaysAgain() {
    change("/recovery/renews_after", "'1m'");
    wake(ada, NEAR);
    work(ada, 2);
    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.refused.resting");
    tick(MINUTE);
    assertThat(sim.answerTo(ada.op(), () -> sim.type(ada, "site list")).key())
        .isEqualTo("site.list.heading");
    assertThat(ada.audience().chat().getLast().arguments())
        .containsEntry("lifecycle", "DISCOVERED");
    wake(ada, NEAR);
    work(ada, 2);
    assertThat(coins(ada)).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aRetreatPaysForTheObjectivesDoneAndReopensTheSite(int done) {
    wake(ada, NEAR);
    work(ada, done);
    assertThat(sim.ask(ada, "site retreat").key()).isEqualTo("site.ending.retreat");
    assertThat(coins(ada)).isEqualTo(2L * done);
    assertThat(lessons(ada.id()).values()).containsExactlyElementsOf(Collections.nCopies(done, 4));
    assertThat(relics(ada)).isEmpty();
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.DISCOVERED);
    assertThat(wake(ada, NEAR).nodesDone()).isZero();
  }

  @Test
  void aMinuteWithEveryoneAwayIsARetreatAndTheFindsWaitForTheOffline() {
    wake(ada, NEAR);
    work(ada, 1);
    ada.quit();
    tick(MINUTE - 1);
    assertThat(sim.registry().all()).hasSize(1);
    tick(1);
    assertIndexesAreEmpty();
    assertThat(coins(join("Ada"))).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aCollapseLeavesADamagedRelicIfAnythingWasDone(int done) {
    change("/runtime/stability/decay", "100");
    wake(ada, NEAR);
    work(ada, done);
    walk(ada, NEAR);
    awaitEnding();
    assertThat(relics(ada))
        .map(RelicSnapshot::quality)
        .containsExactlyElementsOf(Collections.nCopies(done, Quality.DAMAGED));
    assertThat(lessons(ada.id()).values()).containsExactlyElementsOf(Collections.nCopies(done, 2));
    assertThat(coins(ada)).isZero();
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.INVALID);
  }

  @Test
  void aTypeWithACooldownCanBeWokenAgainAfterACollapse() {
    change("/runtime/stability/decay", "1000", "/recovery/collapse_cooldown", "'1m'");
    wake(ada, NEAR);
    awaitEnding();
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.DISCOVERED);
    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.refused.resting");
    tick(MINUTE);
    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.woke");
  }

  @Test
  void aSiteThatCollapsedForGoodReopensAtAStartOnceItsTypeHasACooldown() {
    change("/runtime/stability/decay", "1000");
    wake(ada, NEAR);
    awaitEnding();
    sim.restart();
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.INVALID);

    change("/recovery/collapse_cooldown", "'1m'");
    sim.restart();

    assertThat(wake(join("Ada"), NEAR).charter().activation()).isEqualTo(2);
  }

  @Test
  void aSiteThatWasWokenBeforeItsTypeHadACooldownGetsIt() {
    change("/runtime/stability/decay", "1000");
    wake(ada, NEAR);
    change("/recovery/collapse_cooldown", "'1m'");

    awaitEnding();

    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.refused.resting");
  }

  @Test
  void membersWhoAreOfflineOrDeadAsASiteIsCompletedArePaidOnceAfterACrash() {
    SimPlayer bob = join("Bob");
    SimPlayer cy = join("Cy");
    party(ada, bob);
    party(ada, cy);
    wake(ada, NEAR);
    walk(bob, NEAR);
    walk(cy, NEAR);
    bob.quit();
    cy.die();
    work(ada, 2);

    sim.crash();

    assertThat(Stream.of("Ada", "Bob", "Cy").map(this::join))
        .allSatisfy(member -> {
          assertThat(coins(member)).isEqualTo(100);
          assertThat(relics(member)).hasSize(1);
        });
  }

  @Test
  void eachPartyMemberWhoCameIsPaidOnceAndOnlookersAreNot() {
    SimPlayer bob = join("Bob");
    SimPlayer absent = join("Cy");
    SimPlayer onlooker = join("Di");
    party(ada, bob);
    party(ada, absent);
    wake(ada, NEAR);
    walk(bob, NEAR);
    walk(onlooker, NEAR);
    work(ada, 1);
    sim.type(ada, "site retreat");
    sim.type(bob, "site retreat");
    awaitEnding();
    assertThat(Stream.of(ada, bob, absent, onlooker).map(this::coins))
        .containsExactly(2L, 2L, 0L, 0L);
  }

  @Test
  void aRelicOverloadsTheNextSiteAndItsLoreGrowsWithKnowledge() {
    wake(ada, NEAR);
    work(ada, 2);
    ada.pockets().hold(Pockets.OFF_HAND, Plain::isRelic);
    assertThat(loreInOffHand()).containsExactly("site.relic.attunement", "site.relic.unread");
    sim.ask(ada, "site posture breach");
    assertThat(wake(ada, FAR).charter().resonance())
        .isEqualTo(new Resonance(Resonance.State.OVERLOADED, "contamination.burst"));
    work(ada, 2);
    assertThat(coins(ada)).isEqualTo(100 + 150);
    assertThat(loreInOffHand())
        .containsExactly("site.relic.attunement", "site.relic.state", "site.relic.unread");

    SimPlayer novice = join("Bob");
    novice.act(() ->
        sim.platform()
            .inventories()
            .give(novice, ada.pockets().at(Pockets.OFF_HAND).orElseThrow()));
    assertThat(novice.pockets().items()).filteredOn(Plain::isRelic).flatMap(Item::lore).hasSize(2);
  }

  @Test
  void abortMeansTheEventAroundTheOperatorThoughAnotherAnchorIsNearer() {
    change("/runtime/radius", "30");
    SimPlayer operator = join("Op").op();
    survey(operator, NEIGHBOUR);
    wake(ada, NEAR);
    walk(operator, NEAR.plus(25, 0, 0));
    assertThat(sim.ask(operator, "site abort").key()).isEqualTo("site.admin.aborted");
    assertIndexesAreEmpty();
  }

  @Test
  void aSiteThatTurnedCriticalGivesASoundRelic() {
    change("/runtime/stability/decay", "100");
    ActiveSiteRuntime site = wake(ada, NEAR);
    sim.platform().tickUntil(() -> site.phase() == SitePhase.CRITICAL);
    work(ada, 2);
    assertThat(relics(ada)).map(RelicSnapshot::quality).containsExactly(Quality.SOUND);
  }

  @Test
  void operatorsAbortAndResetAndPlayersCannot() {
    SiteRef ref = wake(ada, NEAR).charter().ref();
    assertThat(sim.ask(ada, "site abort").key()).isEqualTo("common.command.no-permission");
    SimPlayer operator = join("Op").op();
    assertThat(sim.ask(operator, "site reset " + ref).key()).isEqualTo("site.admin.abort-first");
    assertThat(sim.ask(operator, "site abort").key()).isEqualTo("site.admin.which");
    assertThat(sim.ask(operator, "site abort " + ref).key()).isEqualTo("site.admin.aborted");
    assertIndexesAreEmpty();
    wake(ada, NEAR);
    work(ada, 2);
    walk(operator, NEAR);
    assertThat(sim.ask(operator, "site reset").key()).isEqualTo("site.admin.reset");
    assertThat(wake(ada, NEAR).charter().ref()).isEqualTo(ref);
  }

  private List<String> loreInOffHand() {
    return ada.pockets().at(Pockets.OFF_HAND).orElseThrow().lore().stream()
        .map(Message::key)
        .toList();
  }

  @Test
  void retreatsPayEachPlayerOnceForEachObjectiveUntilTheSiteIsCompleted() {
    change(
        "/runtime/objectives",
        "[{'kind': 'channel', 'work': '1s'}, {'kind': 'channel', 'work': '1s'}, {'kind': 'channel', 'work': '1s'}]",
        "/recovery/renews_after",
        "'1s'");
    assertThat(retreatAfter(ada, 1)).isEqualTo(2);
    assertThat(retreatAfter(ada, 1)).isZero();
    assertThat(ada.audience().keys()).containsOnlyOnce("site.picked-clean");
    assertThat(retreatAfter(ada, 2)).isEqualTo(2);
    assertThat(retreatAfter(ada, 1)).isZero();
    assertThat(lessons(ada.id()).values()).containsExactly(4, 4);

    sim.crash();
    SimPlayer again = join("Ada");
    assertThat(retreatAfter(again, 2)).isZero();
    assertThat(retreatAfter(join("Bob"), 2)).isEqualTo(4);

    wake(again, NEAR);
    work(again, 3);
    tick(20);
    assertThat(retreatAfter(again, 1)).isEqualTo(2);
  }

  /** Returns the coins that it earns. */
  private long retreatAfter(SimPlayer player, int objectives) {
    long before = coins(player);
    wake(player, NEAR);
    work(player, objectives);
    sim.ask(player, "site retreat");
    return coins(player) - before;
  }
}
