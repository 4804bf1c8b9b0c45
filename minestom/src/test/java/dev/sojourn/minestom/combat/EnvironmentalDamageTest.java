package dev.sojourn.minestom.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.bridge.LocationConverter;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.platform.PlayerEvent;
import java.util.List;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvironmentalDamageTest extends MinestomTestBase {
  private List<PlayerEvent.Hurt> hurtEvents;

  @BeforeEach
  void expose() {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    hurtEvents = rig.listenFor(PlayerEvent.Hurt.class);
  }

  @ParameterizedTest
  @CsvSource({
    "lava, 0, 0, 4",
    "fire, 0, 0, 1",
    "soul_fire, 0, 0, 2",
    "campfire, 0, 0, 1",
    "soul_campfire, 0, 0, 2",
    "lava_cauldron, 0, 0, 4",
    "wither_rose, 0, 0, 1",
    "cactus, 0, 0, 1",
    "magma_block, -1, 0, 1",
    "powder_snow, 0, 139, 1",
    "water, 1, 320, 2"
  })
  void aHarmfulBlockHurtsAsInTheGame(String block, int aboveFeet, int safeTicks, double amount) {
    rig.fill(0, FEET + aboveFeet, 0, 0, FEET + aboveFeet, 0, Block.fromKey(block));

    rig.tick(safeTicks);
    assertThat(hurtEvents).isEmpty();
    rig.tickUntil(41, () -> !hurtEvents.isEmpty());

    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, amount));
  }

  /** In the game, a new player's saturation heals less than two hearts. */
  @ParameterizedTest
  @CsvSource({"magma_block, -1", "cactus, 0", "campfire, 0"})
  void aFullStomachDoesNotUndoTheHarm(String block, int aboveFeet) {
    entity(ada).setFood(20);
    entity(ada).setFoodSaturation(5);
    rig.fill(0, FEET + aboveFeet, 0, 0, FEET + aboveFeet, 0, Block.fromKey(block));

    rig.tickUntil(120, () -> hurtEvents.size() == 10);

    assertThat(entity(ada).getHealth()).isBetween(10f, 14f);
  }

  @Test
  void magmaBurnsAFootOnItsEdgeButNotOneWhoSneaksOrJumps() {
    rig.fill(0, FEET - 1, 0, 0, FEET - 1, 0, Block.AIR);
    rig.fill(1, FEET - 1, 0, 1, FEET - 1, 0, Block.MAGMA_BLOCK);
    rig.teleport(ada, SPAWN.plus(1, 0.1, 0));
    rig.tick(5);
    entity(ada).setSneaking(true);
    rig.teleport(ada, SPAWN.plus(0.3, 0, 0));
    rig.tick(5);
    assertThat(hurtEvents).isEmpty();

    entity(ada).setSneaking(false);
    rig.tick(3);

    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, 1));
  }

  @Test
  void aBerryBushPricksOnlyOneWhoMoves() {
    rig.fill(0, FEET, 0, 0, FEET, 0, Block.SWEET_BERRY_BUSH.withProperty("age", "2"));
    rig.tick(20);
    assertThat(hurtEvents).isEmpty();

    client(ada).moveTo(LocationConverter.pos(SPAWN).add(0.05, 0, 0), true);
    rig.tick(3);

    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, 1));
  }

  @Test
  void stoneSuffocatesAndGlassDoesNot() {
    rig.fill(0, FEET, 0, 0, FEET + 1, 0, Block.GLASS);
    rig.tick(20);
    assertThat(hurtEvents).isEmpty();

    rig.fill(0, FEET, 0, 0, FEET + 1, 0, Block.STONE);
    rig.tick(3);

    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, 1));
  }

  @ParameterizedTest
  @CsvSource({"pointed_dripstone, 19", "hay_block, 1", "red_bed, 2"})
  void whatOneLandsOnChangesAFall(String block, double amount) {
    rig.fill(0, FEET - 1, 0, 0, FEET - 1, 0, Block.fromKey(block));

    fall(10, 0);

    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, amount));
  }

  @Test
  void lavaBesideThePlayerDoesNothing() {
    rig.fill(1, FEET - 1, 0, 1, FEET, 0, Block.LAVA);

    rig.tick(20);

    assertThat(hurtEvents).isEmpty();
  }

  @Test
  void fireBurnsOnUntilWaterPutsItOut() {
    entity(ada).setFireTicks(200);
    rig.tick(45);
    rig.fill(0, FEET, 0, 0, FEET, 0, Block.WATER);
    rig.tick(45);

    assertThat(hurtEvents).hasSize(2);
    assertThat(entity(ada).isOnFire()).isFalse();
  }

  @Test
  void theVoidKillsAndThePlayerComesBackUnhurt() {
    rig.teleport(ada, DUNGEON.plus(0, -300, 0));
    rig.tickUntil(100, () -> !ada.isAlive());

    rig.respawn(ada);
    rig.tickUntil(() -> ada.location().equals(SPAWN));

    assertThat(health(ada)).isEqualTo(20);
  }

  @Test
  void aFallHurtsUnlessItEndsInWaterOrATeleport() {
    fall(10, 0);
    assertThat(hurtEvents).containsExactly(new PlayerEvent.Hurt(ada, 7));

    rig.tick(20);
    fall(30, 2);
    rig.teleport(ada, SPAWN.plus(0, 1, 0));
    client(ada).moveTo(LocationConverter.pos(SPAWN), true);
    rig.tick();
    rig.fill(0, FEET, 0, 0, FEET, 0, Block.WATER);
    fall(30, 0);

    assertThat(hurtEvents).hasSize(1);
  }

  private void fall(int from, int to) {
    rig.teleport(ada, SPAWN.plus(0, from, 0));
    for (int height = from - 2; height >= to; height -= 2) {
      client(ada).moveTo(LocationConverter.pos(SPAWN).add(0, height, 0), height == 0);
    }
    rig.tick();
  }
}
