package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.PlanLimits;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildingTest {
  private static final Location GATEWAY = Delve.overworld(Delve.GATEWAY);

  @ParameterizedTest
  @ValueSource(strings = {"shared", "party"})
  void aCrashOnAnyTickOfABuildLeavesNoOverlapAndNobodyIsMovedBeforeTheFloorIsThere(
      String admission) {
    for (int ticks = 0; ticks < 10; ticks++) {
      Delve first = new Delve(Crypt.with("admission: " + admission));
      first.enter("Ann");
      SimPlayer bob = first.join("Bob").op();
      first.type(bob, "dungeon enter crypt");
      for (int tick = 0; tick < ticks; tick++) {
        first.platform.tick();
        assertStandsOnAFloor(first, bob);
      }

      Delve second = first.crash();
      SimPlayer cy = second.join("Cy").op();
      cy.walkTo(GATEWAY.plus(9, 0, 0));
      second.run(cy, "dungeon enter crypt");
      second.pass(15);

      assertStandsOnAFloor(second, second.join("Bob"));
      assertThat(second.isInside(cy)).isTrue();
      assertThat(second.sessions())
          .map(run -> run.plot().slot().origin())
          .doesNotHaveDuplicates()
          .hasSize(second.underworld.scenery());
    }
  }

  @Test
  void anArrivalThatCannotBePaintedIsRefusedAndItsSlotIsFreed() {
    Delve delve = new Delve(Crypt.JOURNEY);
    Box slot = Box.spanning(new BlockPos(0, 96, 0), new BlockPos(0, 96, 0)).grown(32);
    Handle fault =
        delve
            .platform
            .worlds()
            .raise(
                Scenery.VOID_WORLD,
                slot,
                chunk -> {
                  throw new UncheckedIOException(new IOException("A faulty painter"));
                });
    SimPlayer ann = delve.knock(delve.join("Ann"));
    assertThat(ann.audience().keys()).containsExactly("dungeon.refused.unsafe");
    assertThat(delve.where(ann)).isEqualTo(GATEWAY);

    fault.close();
    delve.assertNothingIsLeft();
    assertThat(delve.sessionOf(delve.enter(ann)).plot().slot().number()).isZero();
  }

  @Test
  void aPlanPastItsWorkLimitIsMadeOffTheTickAndRefusesTheEntry() {
    DungeonContent plaza =
        Crypt.content("{admission: party, structure: {from: 'test:plaza', jigsaw_depth: 64}}");
    Delve ample = new Delve(new SimServer(), Crypt.withWorkLimit(plaza, PlanLimits.DUNGEON.work()));
    assertThat(ample.isInside(ample.knock(ample.join("Ann")))).isTrue();

    Delve delve = new Delve(new SimServer(), Crypt.withWorkLimit(plaza, 1000));
    SimPlayer ann = delve.join("Ann");
    delve.platform.scheduler().stallOffThread(true);
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(100);
    assertThat(ann.audience().keys()).isEmpty();

    delve.platform.scheduler().stallOffThread(false);
    delve.pass(5);
    assertThat(ann.audience().keys()).containsExactly("dungeon.refused.unbuilt");
    assertThat(delve.where(ann)).isEqualTo(GATEWAY);
    delve.assertNothingIsLeft();
  }

  @Test
  void aPlanThatNobodyWaitsForAnyMoreIsNotMade() {
    // Every layout of this dungeon is refused, so a new stored seed shows that one was planned.
    Delve delve = new Delve("{structure: {start_pool: 'test:lava'}}");
    SimPlayer ann = delve.join("Ann").op();
    delve.run(ann, "dungeon enter crypt");
    delve.pass(5);
    var before = Map.copyOf(delve.server.database.recordsOfKind("dungeon_slot"));

    for (boolean waits : List.of(false, true)) {
      delve.platform.scheduler().stallOffThread(true);
      delve.type(ann, "dungeon enter crypt");
      delve.platform.tick(5);
      if (!waits) {
        delve.type(ann, "dungeon leave");
        delve.platform.tick(5);
      }
      delve.platform.scheduler().stallOffThread(false);
      delve.pass(5);

      delve.assertNothingIsLeft();
      boolean planned = !delve.server.database.recordsOfKind("dungeon_slot").equals(before);
      assertThat(planned).isEqualTo(waits);
    }
  }

  @Test
  void aSharedEntranceGivesUpASeedThatCannotBeBuiltAndKeepsOneThatCan() {
    String pool =
        Crypt.json(
            """
            {fallback: empty, elements: [
              {weight: 9, element: {element_type: single_pool_element, location: 'test:lava'}},
              {weight: 1, element: {element_type: single_pool_element, location: 'test:cell'}}]}
            """);
    DungeonContent risky =
        Crypt.read(
                "{structure: {start_pool: 'test:risky'}}",
                Map.of("worldgen/template_pool/risky.json", pool))
            .value();
    Delve delve = new Delve(new SimServer(), risky);
    SimPlayer ann = delve.join("Ann");
    for (int tries = 0; tries < 200 && !delve.isInside(ann); tries++) {
      delve.knock(ann);
    }
    assertThat(ann.audience().keys()).contains("dungeon.refused.unbuilt");
    Plot plot = delve.sessionOf(ann).plot();
    delve.run(ann, "dungeon leave");

    Delve next = delve.restart();
    assertThat(next.sessionOf(next.enter("Bob")).plot()).isEqualTo(plot);
  }

  @Test
  void inARushOnlyFourRunsAreBuiltAtOnceAndNoTimeRunsOutForTheRest() {
    Delve delve = new Delve("{admission: party, structure: {start_pool: 'test:cell'}}");
    List<SimPlayer> ten = IntStream.range(0, 10).mapToObj(n -> delve.join("P" + n).op()).toList();
    delve.platform.scheduler().stallOffThread(true);
    ten.forEach(player -> delve.type(player, "dungeon enter crypt"));
    delve.platform.tick(20 * 40);
    delve.platform.scheduler().stallOffThread(false);
    delve.pass(50);

    assertThat(ten.subList(0, 4)).noneMatch(delve::isInside);
    assertThat(ten.subList(4, 10)).allMatch(delve::isInside);
  }

  @Test
  void tenLargeRunsStartTogetherWithOnlyTheChunksNearTheirArrivalsPainted() {
    Delve delve =
        new Delve(
            "{admission: party, structure: {from: 'test:plaza', jigsaw_depth: 8, max_distance: 200}}");
    List<SimPlayer> ten = IntStream.range(0, 10).mapToObj(n -> delve.join("Player" + n)).toList();
    delve.pass(1);
    ten.forEach(player -> player.walkTo(GATEWAY));
    delve.pass(60);

    assertThat(delve.sessions()).hasSize(10);
    int chunks = delve.blueprint(ten.getFirst()).layout().chunks().size();
    assertThat(chunks).isGreaterThan(100);
    assertThat(delve.underworld.loads()).isLessThan(10 * chunks / 2);
  }

  private static void assertStandsOnAFloor(Delve delve, SimPlayer player) {
    if (delve.isInside(player)) {
      assertThat(delve.underworld.block(delve.where(player).block().below()).isAir()).isFalse();
    }
  }
}
