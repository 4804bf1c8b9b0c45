package dev.sojourn.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimInventory;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.platform.Item;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.ledger.SiteRef;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class SiteSurveyTest extends SiteTestBase {
  private final SimPlayer ada = join("Ada");

  @Test
  void aRuinHasOneRecordFromWhicheverSideItIsSurveyed() {
    SiteRef ref = survey(ada, FAR.plus(25, 0, 0));
    assertThat(survey(join("Bob"), FAR.plus(-20, 0, 20))).isEqualTo(ref);
    assertThat(ref).hasToString("test:ruin/" + FAR.chunk().key() + "/1");
    assertThat(sim.ledger().size()).isEqualTo(1);
    assertThat(record(FAR).lifecycle()).isEqualTo(SiteLifecycle.DISCOVERED);
    assertThat(record(FAR).coveredChunkKeys())
        .containsExactlyInAnyOrderElementsOf(
            FAR.chunk().around(1).stream().map(ChunkPos::key).toList());
    assertThat(sim.platform().worlds().main().tickets()).isZero();
  }

  @Test
  void anAnchorOutlastsARestartAndWhatIsBuiltOnIt() {
    SiteRef ref = survey(ada, FAR);
    sim.crash();
    sim.platform().worlds().main().build(FAR, BlockState.of("lava"));
    assertThat(survey(join("Ada"), FAR.plus(9, 0, 0))).isEqualTo(ref);
    assertThat(record(FAR).ref()).isEqualTo(ref);
  }

  @Test
  void anAnchorStepsAsideFromDangerAndFromAPillar() {
    sim.platform().worlds().main().build(FAR.below(), BlockState.of("lava"));
    List.of(NEAR, NEAR.above(), NEAR.plus(0, 2, 0))
        .forEach(at -> sim.platform().worlds().main().build(at, BlockState.of("stone")));
    for (BlockPos ruin : List.of(FAR, NEAR)) {
      BlockPos anchor =
          sim.ledger()
              .resolve(survey(ada, ruin.plus(-5, 0, 0)))
              .orElseThrow()
              .coordinate()
              .anchor();
      assertThat(anchor.distanceTo(ruin)).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @CsvSource({"55, site.survey.found", "20, site.survey.nothing"})
  void aStructureJustUnderTheGroundIsAHostAndADeepOneIsNot(int top, String answer) {
    land.with(
        new StructureStart(
            "test:ruin",
            new ChunkPos(-20, 0),
            List.of(new BlockBox(-320, top - 5, 0, -310, top, 10))));
    sim.walk(ada, -315, 5);
    assertThat(sim.ask(ada, "site survey").key()).isEqualTo(answer);
  }

  @Test
  void anAnchorLiesBesideAWideBuildingAndNotOnItsRoof() {
    BlockBox hall = new BlockBox(-330, 63, -10, -310, 70, 10);
    land.with(new StructureStart("test:ruin", new ChunkPos(-20, 0), List.of(hall)));
    hall.positions()
        .filter(at -> at.y() == hall.maxY())
        .forEach(at -> sim.platform().worlds().main().build(at, BlockState.of("stone")));
    SiteRef ref = survey(ada, new BlockPos(-305, 64, 0));
    BlockPos anchor = sim.ledger().resolve(ref).orElseThrow().coordinate().anchor();
    assertThat(anchor.y()).isEqualTo(64);
    assertThat(hall.contains(anchor)).isFalse();
  }

  @Test
  void aMarkerOutranksAStructureAndSurvivesARestart() {
    sim.reload(types(Map.of("ruin", typeWith(), "own", typeWith("/host", "{}"))));
    walk(ada.op(), FAR.plus(10, 0, 0));
    assertThat(sim.ask(ada, "site mark test:own").key()).isEqualTo("site.mark.set");
    sim.crash();
    SimPlayer back = join("Ada").op();
    assertThat(survey(back, FAR).siteTypeId()).isEqualTo("test:own");
    sim.ask(back, "site unmark");
    assertThat(survey(back, FAR).siteTypeId()).isEqualTo(TYPE);
    assertThat(sim.ledger().size()).isEqualTo(2);
  }

  @Test
  void aNewMarkerOnTheSameAnchorMakesTheOldReferenceStale() {
    SiteRef old = survey(ada.op(), FAR);
    sim.reload(types(Map.of("ruin", typeWith(), "own", typeWith("/host", "{}"))));
    sim.ask(ada, "site mark test:own");
    assertThat(survey(ada, FAR).serial()).isEqualTo(old.serial() + 1);
    assertThat(sim.ledger().size()).isEqualTo(1);
    assertThat(sim.ask(ada, "site activate " + old).key()).isEqualTo("site.refused.unknown");
  }

  @Test
  void thePlayerCarriesTheReferenceAndNothingOfTheRecord() {
    SiteRef ref = survey(ada, FAR);
    assertThat(sim.server().database.recordsOfKind("site_pending").values())
        .map(RecordBytes::toString)
        .map(JsonMapper.shared()::readTree)
        .containsExactly(
            JsonMapper.shared()
                .readTree(
                    "{\"siteTypeId\":\"test:ruin\",\"primaryChunkKey\":%d,\"serial\":1}"
                        .formatted(ref.primaryChunkKey())));
  }

  @Test
  void theCompassPointsToTheNearestHostAndPassesOverASpentOne() {
    ada.inventory().add(Item.of("compass"));
    ada.inventory().hold(SimInventory.MAIN_HAND, is("compass"));
    assertThat(sim.answerTo(ada, ada::useItem).key()).isEqualTo("site.locate.found");
    assertThat(ada.audience().compass()).contains(NEAR);
    assertThat(sim.ledger().size()).isZero();
    activate(ada, NEAR);
    work(ada, 2);
    walk(ada, NEAR);
    sim.ask(ada, "site locate");
    assertThat(ada.audience().compass()).contains(NEIGHBOUR);
    sim.walk(ada, -5000, 0);
    assertThat(sim.ask(ada, "site locate").key()).isEqualTo("site.locate.none");
  }

  @Test
  void theCompassLooksPastAnyNumberOfStructuresThatAreNoHosts() {
    BlockBox deep = new BlockBox(-5002, 10, -2, -4998, 15, 2);
    for (int n = 0; n < 30; n++) {
      land.with(new StructureStart("test:ruin", new ChunkPos(-315 + n % 6, n / 6), List.of(deep)));
    }
    BlockPos host = new BlockPos(-4800, 64, 0);
    land.with(ruin(host));
    sim.walk(ada, -5000, 0);
    assertThat(sim.ask(ada, "site locate").key()).isEqualTo("site.locate.found");
    assertThat(ada.audience().compass()).contains(host);
  }

  @Test
  void aSuspiciousBlockGivesItsClueOnceAndNeverWritesTheLedger() {
    BlockPos block = FAR.plus(2, -1, 0);
    sim.platform().worlds().main().build(block, BlockState.of("suspicious_sand"));
    walk(ada, FAR);
    assertThat(sim.answerTo(ada, () -> ada.useBlock(block)).key()).isEqualTo("site.clue.found");
    sim.platform().tickUntil(() -> ada.audience().compass().isPresent());
    assertThat(sim.answerTo(ada, () -> ada.useBlock(block)).key()).isEqualTo("site.clue.known");
    assertThat(lessons(ada.id()).values()).containsExactly(2);
    assertThat(storedLedger()).isEmpty();
  }

  @Test
  void theStarterCharmComesOnce() {
    sim.restart();
    assertThat(join("Ada").inventory().count(is("heart_of_the_sea"))).isEqualTo(1);
  }
}
