package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.gameplay.sim.SimGameServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whoever was in a run when it was cleared is paid once, whatever happens in the extraction. */
class CompletionRewardTest {
  private static final String DUNGEON =
      TestDungeons.corridor("reward: {coins: 9, items: [{item: diamond}]}");

  private DungeonTestServer sim = new DungeonTestServer(DUNGEON);
  private final SimPlayer ann = sim.enter("Ann");
  private final SimPlayer bob = sim.enter("Bob");

  @Test
  void theRewardIsHandedOverOnlyAsTheExtractionEnds() {
    sim.walkToMarker(ann, "end");
    sim.run(bob, "dungeon status");
    sim.advance(50);
    assertThat(sim.coins(bob)).isZero();

    sim.advance(60);

    assertPaidOnce(ann, bob);
  }

  @Test
  void oneWhoDropsOutIsPaidAtTheirNextLogin() {
    sim.walkToMarker(ann, "end");
    bob.quit();
    sim.advance(110);

    SimPlayer back = sim.join("Bob");

    assertPaidOnce(ann, back);
    assertThat(back.audience().keys()).contains("dungeon.ending.completed");
    assertThat(sim.server.database.recordsOfKind("dungeon_clear")).hasSize(2);
  }

  @Test
  void oneWhoLeavesIsPaidAtOnceAndNotAgainForComingBack() {
    sim.walkToMarker(ann, "end");
    sim.run(bob, "dungeon leave");
    assertPaidOnce(bob);

    sim.enter(bob);
    sim.advance(110);

    assertPaidOnce(ann, bob);
  }

  @Test
  void oneWhoDiesIsPaidAsTheyRespawn() {
    sim.walkToMarker(ann, "end");
    bob.die();
    sim.advance(110);

    bob.respawn();

    assertPaidOnce(ann, bob);
  }

  @Test
  void aRunThatAllItsWinnersLeaveIsCompleted() {
    List<DungeonEvent.SessionFinished> finished = new ArrayList<>();
    sim.platform.events().on(DungeonEvent.SessionFinished.class, finished::add);
    sim.walkToMarker(ann, "end");

    sim.run(ann, "dungeon leave");
    sim.run(bob, "dungeon leave");

    assertPaidOnce(ann, bob);
    assertThat(finished).singleElement().matches(DungeonEvent.SessionFinished::completed);
    assertThat(finished.getFirst().completers()).containsOnly(ann.id(), bob.id());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100})
  void aCrashAtAnyTickNeitherLosesNorDoublesIt(int ticks) {
    sim.walkToMarker(ann, "end");
    sim.platform.tick(ticks);

    sim = sim.crash();
    SimPlayer first = sim.join("Ann");
    sim.advance(110);

    assertPaidOnce(first, sim.join("Bob"));
  }

  @Test
  void aRestartThatRemovesTheDungeonStillPays() {
    sim.walkToMarker(ann, "end");

    sim =
        new DungeonTestServer(
            sim.server.restart(),
            TestDungeons.content("{id: other, structure: {start_pool: 'test:cell'}}"));

    SimPlayer back = sim.join("Ann");
    assertPaidOnce(back, sim.join("Bob"));
    assertThat(back.audience().keys()).contains("dungeon.ending.completed");
  }

  @Test
  void aRunThatAnEarlierVersionStoredInItsExtractionPaysEveryMember() {
    sim.walkToMarker(ann, "end");
    SimGameServer stopped = sim.server.restart();
    StoredRunDowngrader.asFirstRelease(stopped.database);
    stopped
        .database
        .recordsOfKind("reward")
        .keySet()
        .forEach(key -> stopped.database.apply(new RecordWrite.Delete(key)));

    sim = new DungeonTestServer(stopped, TestDungeons.content(DUNGEON));
    SimPlayer first = sim.join("Ann");
    sim.advance(110);

    assertPaidOnce(first, sim.join("Bob"));
  }

  @Test
  void oneWhoWasAwayAtTheClearIsToldThatTheyHaveNoShare() {
    bob.quit();
    sim.walkToMarker(ann, "end");
    SimPlayer back = sim.join("Bob");

    sim.advance(110);

    assertThat(sim.coins(back)).isZero();
    assertThat(back.audience().keys()).endsWith("dungeon.ending.missed");
  }

  private void assertPaidOnce(SimPlayer... players) {
    sim.advance(10);
    assertThat(players).extracting(sim::coins).containsOnly(9L);
    assertThat(players)
        .extracting(player -> player.inventory().count(item -> true))
        .containsOnly(1);
  }
}
