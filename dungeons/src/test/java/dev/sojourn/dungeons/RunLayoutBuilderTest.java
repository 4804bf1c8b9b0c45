package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.dungeons.state.RunPlacement;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.PlanningLimits;
import dev.sojourn.gameplay.sim.SimGameServer;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Instances;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunLayoutBuilderTest {
  private static final Location GATEWAY = DungeonTestServer.overworld(DungeonTestServer.GATEWAY);

  @ParameterizedTest
  @ValueSource(strings = {"shared", "party"})
  void aCrashOnAnyTickOfABuildLeavesNoOverlapAndNobodyIsMovedBeforeTheFloorIsThere(
      String admission) {
    for (int ticks = 0; ticks < 10; ticks++) {
      DungeonTestServer first =
          new DungeonTestServer(TestDungeons.corridor("admission: " + admission));
      first.enter("Ann");
      SimPlayer bob = first.join("Bob").op();
      first.type(bob, "dungeon enter crypt");
      for (int tick = 0; tick < ticks; tick++) {
        first.platform.tick();
        assertStandsOnAFloor(first, bob);
      }

      DungeonTestServer second = first.crash();
      SimPlayer cy = second.join("Cy").op();
      cy.walkTo(GATEWAY.plus(9, 0, 0));
      second.run(cy, "dungeon enter crypt");
      second.advance(15);

      assertStandsOnAFloor(second, second.join("Bob"));
      assertThat(second.isInside(cy)).isTrue();
      assertThat(second.storedRuns())
          .map(run -> run.placement().slot().origin())
          .doesNotHaveDuplicates()
          .hasSize(second.dungeonWorld.temporaryBlockHandles());
    }
  }

  @Test
  void anArrivalThatCannotBePaintedIsRefusedAndItsSlotIsFreed() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    BlockBox slot = BlockBox.spanning(new BlockPos(0, 96, 0), new BlockPos(0, 96, 0)).grown(32);
    ResourceHandle fault =
        sim.platform
            .instances()
            .create(
                new Instances.Layout(
                    slot,
                    chunk -> {
                      throw new UncheckedIOException(new IOException("A faulty painter"));
                    }));
    SimPlayer ann = sim.tryToEnter(sim.join("Ann"));
    assertThat(ann.audience().keys()).containsExactly("dungeon.refused.unsafe");
    assertThat(sim.locationOf(ann)).isEqualTo(GATEWAY);

    fault.close();
    sim.assertNothingIsLeft();
    assertThat(sim.runOf(sim.enter(ann)).placement().slot().number()).isZero();
  }

  @Test
  void aPlanPastItsWorkLimitIsMadeOffTheTickAndRefusesTheEntry() {
    DungeonContent plaza =
        TestDungeons.content(
            "{admission: party, structure: {from: 'test:plaza', jigsaw_depth: 64}}");
    DungeonTestServer ample =
        new DungeonTestServer(
            new SimGameServer(), TestDungeons.withWorkLimit(plaza, PlanningLimits.DUNGEON.work()));
    assertThat(ample.isInside(ample.tryToEnter(ample.join("Ann")))).isTrue();

    DungeonTestServer sim =
        new DungeonTestServer(new SimGameServer(), TestDungeons.withWorkLimit(plaza, 1000));
    SimPlayer ann = sim.join("Ann");
    sim.platform.scheduler().stallOffThread(true);
    sim.stepInto(ann, GATEWAY);
    sim.platform.tick(100);
    assertThat(ann.audience().keys()).isEmpty();

    sim.platform.scheduler().stallOffThread(false);
    sim.advance(5);
    assertThat(ann.audience().keys()).containsExactly("dungeon.refused.unbuilt");
    assertThat(sim.locationOf(ann)).isEqualTo(GATEWAY);
    sim.assertNothingIsLeft();
  }

  @Test
  void aPlanThatNobodyWaitsForAnyMoreIsNotMade() {
    // Every layout of this dungeon is refused, so a new stored seed shows that one was planned.
    DungeonTestServer sim = new DungeonTestServer("{structure: {start_pool: 'test:lava'}}");
    SimPlayer ann = sim.join("Ann").op();
    sim.run(ann, "dungeon enter crypt");
    sim.advance(5);
    var before = Map.copyOf(sim.server.database.recordsOfKind("dungeon_slot"));

    for (boolean waits : List.of(false, true)) {
      sim.platform.scheduler().stallOffThread(true);
      sim.type(ann, "dungeon enter crypt");
      sim.platform.tick(5);
      if (!waits) {
        sim.type(ann, "dungeon leave");
        sim.platform.tick(5);
      }
      sim.platform.scheduler().stallOffThread(false);
      sim.advance(5);

      sim.assertNothingIsLeft();
      boolean planned = !sim.server.database.recordsOfKind("dungeon_slot").equals(before);
      assertThat(planned).isEqualTo(waits);
    }
  }

  @Test
  void aSharedEntranceGivesUpASeedThatCannotBeBuiltAndKeepsOneThatCan() {
    String pool =
        TestDungeons.json(
            """
            {fallback: empty, elements: [
              {weight: 9, element: {element_type: single_pool_element, location: 'test:lava'}},
              {weight: 1, element: {element_type: single_pool_element, location: 'test:cell'}}]}
            """);
    DungeonContent risky =
        TestDungeons.read(
                "{structure: {start_pool: 'test:risky'}}",
                Map.of("worldgen/template_pool/risky.json", pool))
            .value();
    DungeonTestServer sim = new DungeonTestServer(new SimGameServer(), risky);
    SimPlayer ann = sim.join("Ann");
    for (int tries = 0; tries < 200 && !sim.isInside(ann); tries++) {
      sim.tryToEnter(ann);
    }
    assertThat(ann.audience().keys()).contains("dungeon.refused.unbuilt");
    RunPlacement runPlacement = sim.runOf(ann).placement();
    sim.run(ann, "dungeon leave");

    DungeonTestServer next = sim.restart();
    assertThat(next.runOf(next.enter("Bob")).placement()).isEqualTo(runPlacement);
  }

  @Test
  void inARushOnlyFourRunsAreBuiltAtOnceAndNoTimeRunsOutForTheRest() {
    DungeonTestServer sim =
        new DungeonTestServer("{admission: party, structure: {start_pool: 'test:cell'}}");
    List<SimPlayer> ten = IntStream.range(0, 10).mapToObj(n -> sim.join("P" + n).op()).toList();
    sim.platform.scheduler().stallOffThread(true);
    ten.forEach(player -> sim.type(player, "dungeon enter crypt"));
    sim.platform.tick(20 * 40);
    sim.platform.scheduler().stallOffThread(false);
    sim.advance(50);

    assertThat(ten.subList(0, 4)).noneMatch(sim::isInside);
    assertThat(ten.subList(4, 10)).allMatch(sim::isInside);
  }

  @Test
  void tenLargeRunsStartTogetherWithOnlyTheChunksNearTheirArrivalsPainted() {
    DungeonTestServer sim =
        new DungeonTestServer(
            "{admission: party, structure: {from: 'test:plaza', jigsaw_depth: 8, max_distance: 200}}");
    List<SimPlayer> ten = IntStream.range(0, 10).mapToObj(n -> sim.join("Player" + n)).toList();
    sim.advance(1);
    ten.forEach(player -> player.walkTo(GATEWAY));
    sim.advance(60);

    assertThat(sim.storedRuns()).hasSize(10);
    int chunks = sim.blueprint(ten.getFirst()).layout().chunks().size();
    assertThat(chunks).isGreaterThan(100);
    assertThat(sim.dungeonWorld.loads()).isLessThan(10 * chunks / 2);
  }

  private static void assertStandsOnAFloor(DungeonTestServer sim, SimPlayer player) {
    if (sim.isInside(player)) {
      assertThat(sim.dungeonWorld.block(sim.locationOf(player).block().below()).isAir()).isFalse();
    }
  }
}
