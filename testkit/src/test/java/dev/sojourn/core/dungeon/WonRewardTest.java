package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whoever was in a run when it was cleared is paid once, whatever happens in the extraction. */
class WonRewardTest {
  private static final String DUNGEON = Crypt.with("reward: {coins: 9, items: [{item: diamond}]}");

  private Delve delve = new Delve(DUNGEON);
  private final SimPlayer ann = delve.enter("Ann");
  private final SimPlayer bob = delve.enter("Bob");

  @Test
  void theRewardIsHandedOverOnlyAsTheExtractionEnds() {
    delve.visit(ann, "end");
    delve.run(bob, "dungeon status");
    delve.pass(50);
    assertThat(delve.coins(bob)).isZero();

    delve.pass(60);

    assertPaidOnce(ann, bob);
  }

  @Test
  void oneWhoDropsOutIsPaidAtTheirNextLogin() {
    delve.visit(ann, "end");
    bob.quit();
    delve.pass(110);

    SimPlayer back = delve.join("Bob");

    assertPaidOnce(ann, back);
    assertThat(back.audience().keys()).contains("dungeon.ending.completed");
    assertThat(delve.server.database.recordsOfKind("dungeon_clear")).hasSize(2);
  }

  @Test
  void oneWhoLeavesIsPaidAtOnceAndNotAgainForComingBack() {
    delve.visit(ann, "end");
    delve.run(bob, "dungeon leave");
    assertPaidOnce(bob);

    delve.enter(bob);
    delve.pass(110);

    assertPaidOnce(ann, bob);
  }

  @Test
  void oneWhoDiesIsPaidAsTheyRespawn() {
    delve.visit(ann, "end");
    bob.die();
    delve.pass(110);

    bob.respawn();

    assertPaidOnce(ann, bob);
  }

  @Test
  void aRunThatAllItsWinnersLeaveIsCompleted() {
    List<DungeonEvent.SessionFinished> finished = new ArrayList<>();
    delve.platform.events().on(DungeonEvent.SessionFinished.class, finished::add);
    delve.visit(ann, "end");

    delve.run(ann, "dungeon leave");
    delve.run(bob, "dungeon leave");

    assertPaidOnce(ann, bob);
    assertThat(finished).singleElement().matches(DungeonEvent.SessionFinished::completed);
    assertThat(finished.getFirst().completers()).containsOnly(ann.id(), bob.id());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100})
  void aCrashAtAnyTickNeitherLosesNorDoublesIt(int ticks) {
    delve.visit(ann, "end");
    delve.platform.tick(ticks);

    delve = delve.crash();
    SimPlayer first = delve.join("Ann");
    delve.pass(110);

    assertPaidOnce(first, delve.join("Bob"));
  }

  @Test
  void aRestartThatRemovesTheDungeonStillPays() {
    delve.visit(ann, "end");

    delve =
        new Delve(
            delve.server.restart(),
            Crypt.content("{id: other, structure: {start_pool: 'test:cell'}}"));

    SimPlayer back = delve.join("Ann");
    assertPaidOnce(back, delve.join("Bob"));
    assertThat(back.audience().keys()).contains("dungeon.ending.completed");
  }

  @Test
  void aRunThatAnEarlierVersionStoredInItsExtractionPaysEveryMember() {
    delve.visit(ann, "end");
    SimServer stopped = delve.server.restart();
    StoredRuns.asFirstRelease(stopped.database);
    stopped
        .database
        .recordsOfKind("reward")
        .keySet()
        .forEach(key -> stopped.database.apply(new Write.Delete(key)));

    delve = new Delve(stopped, Crypt.content(DUNGEON));
    SimPlayer first = delve.join("Ann");
    delve.pass(110);

    assertPaidOnce(first, delve.join("Bob"));
  }

  @Test
  void oneWhoWasAwayAtTheClearIsToldThatTheyHaveNoShare() {
    bob.quit();
    delve.visit(ann, "end");
    SimPlayer back = delve.join("Bob");

    delve.pass(110);

    assertThat(delve.coins(back)).isZero();
    assertThat(back.audience().keys()).endsWith("dungeon.ending.missed");
  }

  private void assertPaidOnce(SimPlayer... players) {
    delve.pass(10);
    assertThat(players).extracting(delve::coins).containsOnly(9L);
    assertThat(players).extracting(player -> player.pockets().count(item -> true)).containsOnly(1);
  }
}
