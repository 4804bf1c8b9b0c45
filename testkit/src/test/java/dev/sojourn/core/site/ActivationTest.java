package dev.sojourn.core.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActivationTest extends Plain {
  private final SimPlayer ada = join("Ada");
  private final SimPlayer bob = join("Bob");

  @ParameterizedTest
  @ValueSource(strings = {"item", "device", "command"})
  void eachEntryStartsTheSameEventWhereThePlayerStands(String entry) {
    SiteRef ref = survey(ada, NEAR.plus(2, 0, 0));
    Runnable deed =
        switch (entry) {
          case "item" -> ada::useItem;
          case "device" ->
              () -> {
                ada.pockets().remove(is("brush"), 1);
                ada.useBlock(NEAR.below());
              };
          default -> () -> sim.type(ada, "site activate");
        };
    assertThat(sim.answerTo(ada, deed).key()).isEqualTo("site.woke");
    SiteCoordinate coordinate = new SiteCoordinate("overworld", NEAR);
    assertThat(sim.registry().at(coordinate).orElseThrow().charter().ref()).isEqualTo(ref);
    assertThat(sim.registry().indexes())
        .isEqualTo(
            new SiteRuntimeRegistry.Indexes(
                Set.of(coordinate),
                record(NEAR).coveredChunkKeys().stream()
                    .collect(Collectors.toMap(key -> key, key -> Set.of(coordinate))),
                Map.of(ada.id(), coordinate)));
    assertThat(record(NEAR).lifecycle()).isEqualTo(Lifecycle.ACTIVE);
    assertThat(sim.server().activities.of(ada.id())).contains(Activity.SITE);
    ada.act(() ->
        assertThat(ada.location()).isEqualTo(Location.standingIn("overworld", NEAR.plus(2, 0, 0))));
  }

  @Test
  void twoActivationsInOneTickMakeOneRuntime() {
    survey(ada, NEAR);
    survey(bob, NEAR);
    sim.type(ada, "site activate");
    sim.type(bob, "site activate");
    assertThat(bob.audience().keys()).last().isEqualTo("site.refused.already-active");
    assertThat(sim.registry().indexes().siteByOwner()).containsOnlyKeys(ada.id());
    assertThat(record(NEAR).activations()).isEqualTo(1);
  }

  @Test
  void oneOwnerCannotHoldTwoSites() {
    wake(ada, NEAR);
    survey(ada, FAR);
    assertRefused(ada, "site activate", "site.refused.holds-another");
  }

  @Test
  void norCanAParty() {
    party(ada, bob);
    wake(ada, NEAR);
    survey(bob, FAR);
    assertRefused(bob, "site activate", "site.refused.holds-another");
  }

  @Test
  void footprintsCannotOverlap() {
    wake(ada, NEAR);
    survey(bob, NEIGHBOUR);
    assertRefused(bob, "site activate", "site.refused.overlap");
  }

  @Test
  void theSameChunksOfAnotherDimensionAreNoOverlap() {
    SiteRef ref = wake(ada, NEAR).charter().ref();
    bob.op().walkTo(Location.standingIn("the_nether", NEAR));
    tick(2);
    sim.ask(bob, "site mark " + TYPE);
    sim.ask(bob, "site survey");
    assertThat(sim.ask(bob, "site activate").key()).isEqualTo("site.woke");
    sim.ask(bob, "site retreat");
    assertThat(sim.registry().covering("overworld", ref.primaryChunkKey())).isPresent();
    assertThat(sim.registry().covering("the_nether", ref.primaryChunkKey())).isEmpty();
  }

  @Test
  void thePlayerMustBeNearAndInTheSameDimension() {
    assertRefused(ada, "site activate", "site.refused.unsurveyed");
    survey(ada, FAR.plus(13, 0, 0));
    assertRefused(ada, "site activate", "site.refused.too-far");
    ada.walkTo(Location.standingIn("the_nether", FAR));
    assertRefused(ada, "site activate", "site.refused.other-dimension");
  }

  @ParameterizedTest
  @CsvSource({
    "test:other/37/1, unknown",
    "test:ruin/38/1, unknown",
    "test:ruin/37/2, unknown",
    "test:ruin/37/99999999999999999999, malformed",
    "<red>, malformed"
  })
  void aForgedReferenceIsRefusedAndCannotChooseTheType(String forged, String reason) {
    sim.reload(types(Map.of("ruin", typeWith(), "other", typeWith("/host", "{}"))));
    assertThat(survey(ada, FAR)).hasToString("test:ruin/37/1");
    assertRefused(ada, "site activate " + forged, "site.refused." + reason);
  }

  @Test
  void aRemovedTypeIsExplainedAndItsRecordWaitsForItsReturn() {
    survey(ada, FAR);
    sim.reload(types(Map.of()));
    sim.restart();
    SimPlayer back = join("Ada");
    assertRefused(back, "site activate", "site.refused.type-removed");
    assertRefused(back, "site survey", "site.refused.type-removed");
    change();
    assertThat(sim.ask(back, "site activate").key()).isEqualTo("site.woke");
  }

  @Test
  void theCostIsTakenWholeOrNotAtAllAndOperatorsSkipIt() {
    change("/activation/cost", "{'items': [{'item': 'bread', 'count': 2}, {'item': 'flint'}]}");
    survey(ada, NEAR);
    ada.pockets().add(Item.of("bread").times(3));
    assertRefused(ada, "site activate", "site.refused.cost");
    ada.pockets().add(Item.of("flint"));
    assertThat(sim.ask(ada, "site activate").key()).isEqualTo("site.woke");
    wake(bob.op(), FAR);
    sim.crash();
    assertThat(join("Ada").pockets().count(is("bread").or(is("flint")))).isEqualTo(1);
  }

  @Test
  void aSiteIsNeverStoredWithoutItsCost() {
    change("/activation/cost", "{'items': [{'item': 'flint'}]}");
    wake(bob.op(), FAR);
    assertThat(sim.server().database.kindsThat(OnTakeover.STOP)).isEmpty();
    ada.pockets().add(Item.of("flint"));
    wake(ada, NEAR);
    assertThat(sim.server().database.kindsThat(OnTakeover.STOP))
        .contains("body", "site", "site_checkpoint");
  }

  @Test
  void aPlayerWhoIsBusyOrAStoreThatIsDownWakesNothing() {
    survey(ada, NEAR);
    Handle dungeon = (Handle) sim.server().activities.claim(ada.id(), Activity.DUNGEON);
    assertRefused(ada, "site activate", "player.busy.dungeon");
    dungeon.close();
    sim.server().database.setBroken(true);
    sim.platform().tickUntil(() -> !sim.server().journal.isAccepting());
    sim.type(ada, "site activate");
    assertThat(ada.audience().chat()).last().isEqualTo(Journal.UNAVAILABLE);
    assertIndexesAreEmpty();
  }

  @Test
  void nodesLieOnSafeGroundThatCanBeWalkedTo() {
    change("/runtime/objectives", "[{'kind': 'channel', 'nodes': 8}]");
    for (int z = -20; z <= 20; z++) {
      sim.platform().worlds().main().build(FAR.plus(3, -1, z), BlockState.of("lava"));
    }
    ActiveSiteRuntime site = wake(ada, FAR);
    assertThat(site.nodes())
        .map(SiteNode::at)
        .doesNotHaveDuplicates()
        .hasSize(8)
        .allMatch(at -> at.x() < FAR.x() + 3 && site.footprint().contains(site.locate(at)));
  }

  @Test
  void anAnchorWithNoRoomAroundItIsRefused() {
    survey(ada, FAR);
    List.of(FAR.plus(1, -1, 0), FAR.plus(-1, -1, 0), FAR.plus(0, -1, 1), FAR.plus(0, -1, -1))
        .forEach(at -> sim.platform().worlds().main().build(at, BlockState.of("lava")));
    assertRefused(ada, "site activate", "site.refused.no-ground");
  }

  private void assertRefused(SimPlayer player, String line, String why) {
    Map<Key, Blob> ledger = storedLedger();
    SiteRuntimeRegistry.Indexes indexes = sim.registry().indexes();
    assertThat(sim.ask(player, line).key()).isEqualTo(why);
    assertThat(sim.platform().messages().has(why)).isTrue();
    assertThat(storedLedger()).isEqualTo(ledger);
    assertThat(sim.registry().indexes()).isEqualTo(indexes);
  }
}
