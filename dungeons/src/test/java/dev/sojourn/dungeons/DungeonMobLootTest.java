package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.gameplay.sim.SimGameServer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DungeonMobLootTest {
  private static final String DUNGEON =
      TestDungeons.corridorWithTriggers(
          """
          actions: [{marker: middle, waves: [{entries: [
            {entity: zombie, count: 2, nbt: {DeathLootTable: 'test:three'}}]}]}]\
          """,
          "actions: [{type: complete}]");
  private static final Map<String, String> FILES =
      Map.of(
          "loot_table/three.json",
          TestDungeons.json("{pools: [{rolls: 3, entries: [{type: item, name: diamond}]}]}"));

  private DungeonTestServer sim =
      new DungeonTestServer(new SimGameServer(), TestDungeons.read(DUNGEON, FILES).value());
  private SimPlayer ann = sim.enter("Ann");

  @Test
  void theKillerIsPaidAndADeathWithNoKillerPaysTheNearest() {
    SimPlayer bob = sim.enter("Bob");
    sim.walkToMarker(ann, "middle");
    sim.advance(20);

    sim.mobs().getFirst().killedBy(bob);
    sim.advance(10);
    assertThat(diamonds(bob)).isEqualTo(3);
    assertThat(diamonds(ann)).isZero();

    sim.mobs().getFirst().die();
    sim.advance(10);
    assertThat(diamonds(bob)).isEqualTo(3);
    assertThat(diamonds(ann)).isEqualTo(3);
  }

  @Test
  void aMobThatHasPaidStaysDeadAfterACrashAndTheOtherStillPays() {
    sim.walkToMarker(ann, "middle");
    sim.advance(20);
    sim.mobs().getFirst().killedBy(ann);
    sim.advance(10);

    sim = sim.crash();
    ann = sim.join("Ann");
    sim.platform.tickUntil(() -> !sim.mobs().isEmpty());
    sim.killAllMobs(ann);
    sim.advance(20);

    assertThat(diamonds(ann)).isEqualTo(6);
  }

  private static int diamonds(SimPlayer player) {
    return player.inventory().count(item -> item.material().equals("minecraft:diamond"));
  }
}
