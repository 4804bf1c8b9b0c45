package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MobLootTest {
  private static final String DUNGEON =
      Crypt.areas(
          """
          actions: [{marker: middle, waves: [{entries: [
            {entity: zombie, count: 2, nbt: {DeathLootTable: 'test:three'}}]}]}]\
          """,
          "actions: [{type: complete}]");
  private static final Map<String, String> FILES =
      Map.of(
          "loot_table/three.json",
          Crypt.json("{pools: [{rolls: 3, entries: [{type: item, name: diamond}]}]}"));

  private Delve delve = new Delve(new SimServer(), Crypt.read(DUNGEON, FILES).value());
  private SimPlayer ann = delve.enter("Ann");

  @Test
  void theKillerIsPaidAndADeathWithNoKillerPaysTheNearest() {
    SimPlayer bob = delve.enter("Bob");
    delve.visit(ann, "middle");
    delve.pass(20);

    delve.mobs().getFirst().killedBy(bob);
    delve.pass(10);
    assertThat(diamonds(bob)).isEqualTo(3);
    assertThat(diamonds(ann)).isZero();

    delve.mobs().getFirst().perish();
    delve.pass(10);
    assertThat(diamonds(bob)).isEqualTo(3);
    assertThat(diamonds(ann)).isEqualTo(3);
  }

  @Test
  void aMobThatHasPaidStaysDeadAfterACrashAndTheOtherStillPays() {
    delve.visit(ann, "middle");
    delve.pass(20);
    delve.mobs().getFirst().killedBy(ann);
    delve.pass(10);

    delve = delve.crash();
    ann = delve.join("Ann");
    delve.platform.tickUntil(() -> !delve.mobs().isEmpty());
    delve.slayAll(ann);
    delve.pass(20);

    assertThat(diamonds(ann)).isEqualTo(6);
  }

  private static int diamonds(SimPlayer player) {
    return player.pockets().count(item -> item.material().equals("minecraft:diamond"));
  }
}
