package dev.sojourn.minestom.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Instances;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.item.PlayerFinishItemUseEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that pearls and chorus fruit cannot take a player out of a dungeon's rooms. The player is
 * in an open-topped passage along x, with void all around and bars across it.
 */
class DungeonEscapeItemsTest extends MinestomTestBase {
  private static final int WEST = 98;
  private static final int BARS = 103;
  private static final int EAST = 106;
  private static final int Z = 100;
  private static final float EAST_YAW = -90;

  private ResourceHandle gate = () -> {};

  @BeforeEach
  void standInThePassage() {
    rig.platform().addSurvival(new CombatRules(false, true), DroppedItemStore.unsaved(_ -> false));
    rig.instances()
        .create(
            new Instances.Layout(
                BlockBox.spanning(new BlockPos(WEST, 79, Z), new BlockPos(EAST, 79, Z)),
                chunk ->
                    IntStream.rangeClosed(WEST, EAST)
                        .forEach(x -> chunk.set(x, 79, Z, BlockState.of("stone"), null))));
    rig.teleport(ada, DUNGEON);
    rig.load(DUNGEON, 2); // Or a pearl would hang in a chunk that is still on its way.
    gate =
        rig.worlds()
            .showBlock(
                MinestomInstances.WORLD, new BlockPos(BARS, 81, Z), BlockState.of("iron_bars"));
    rig.tick(2);
  }

  @Test
  void chorusFruitLeadsOnlyWhereOneCouldWalk() {
    assertThat(chorusDestinations()).hasSizeGreaterThan(1).allMatch(x -> x >= WEST && x < BARS);

    gate.close();
    rig.tick(2);
    assertThat(chorusDestinations()).anyMatch(x -> x > BARS).allMatch(x -> x >= WEST && x <= EAST);
  }

  @Test
  void aPearlLeadsToTheOpenArea() {
    throwPearl(EAST_YAW, 50);
    rig.tick(40);

    assertThat(ada.location().block()).isIn(new BlockPos(101, 80, Z), new BlockPos(100, 80, Z));
    assertThat(entity(ada).getHealth()).isLessThan(20);
    assertThat(entity(ada).getItemInMainHand()).isEqualTo(ItemStack.of(Material.ENDER_PEARL));
    assertThat(entity(ada).getInstance().getEntities()).containsExactly(entity(ada));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPearlThatIsLobbedOverAGateWorksOnlyIfThatIsOpen(boolean open) {
    if (open) {
      gate.close();
    }
    // A yard that is wide enough for the spread of a throw.
    BlockBox.spanning(new BlockPos(BARS + 1, 79, Z - 4), new BlockPos(BARS + 20, 79, Z + 4))
        .positions()
        .forEach(
            pos -> rig.worlds().showBlock(MinestomInstances.WORLD, pos, BlockState.of("stone")));
    rig.tick(20);
    throwPearl(EAST_YAW, -83);
    rig.tick(120);

    assertThat(ada.location().x() > BARS).isEqualTo(open);
    assertThat(entity(ada).getInstance().getEntities()).containsExactly(entity(ada));
  }

  @Test
  void aPearlThatLandsOutsideTheRoomsGoesBack() {
    BlockBox.spanning(new BlockPos(WEST - 20, 79, Z - 4), new BlockPos(WEST - 2, 79, Z + 4))
        .positions()
        .forEach(
            pos -> rig.worlds().showBlock(MinestomInstances.WORLD, pos, BlockState.of("stone")));
    rig.tick(20);
    throwPearl(-EAST_YAW, 5);
    rig.tick(40);

    assertThat(ada.location().block()).isEqualTo(DUNGEON.block());
    assertThat(count(ada, "ender_pearl")).isEqualTo(2);
    assertThat(entity(ada).getInstance().getEntities()).containsExactly(entity(ada));
  }

  @Test
  void aPearlGoesBackOnceItsThrowerHasLeftTheRun() {
    Instance dungeon = entity(ada).getInstance();
    throwPearl(EAST_YAW, -88);
    rig.teleport(ada, SPAWN);
    rig.tick(120);

    assertThat(ada.location().world()).isEqualTo(SPAWN.world());
    assertThat(dungeon.getEntities()).isEmpty();
    assertThat(count(ada, "ender_pearl")).isEqualTo(2);
  }

  private void throwPearl(float yaw, float pitch) {
    ItemStack pearls = ItemStack.of(Material.ENDER_PEARL, 2);
    entity(ada).setItemInMainHand(pearls);
    entity(ada).setView(yaw, pitch);
    EventDispatcher.call(new PlayerUseItemEvent(entity(ada), PlayerHand.MAIN, pearls, 0));
    assertThat(entity(ada).getInstance().getEntities()).hasSize(2);
  }

  /** Where a stack of fruit leads, along the passage. */
  private Set<Integer> chorusDestinations() {
    Set<Integer> reached = new HashSet<>();
    for (int left = 64; left > 0; left--) {
      ItemStack fruit = ItemStack.of(Material.CHORUS_FRUIT, left);
      entity(ada).setItemInMainHand(fruit);
      EventDispatcher.call(new PlayerFinishItemUseEvent(entity(ada), PlayerHand.MAIN, fruit, 32));
      rig.tick();
      assertThat(entity(ada).getItemInMainHand()).isEqualTo(fruit.consume(1));
      BlockPos feet = ada.location().block();
      assertThat(List.of(feet.y(), feet.z())).containsExactly(80, Z);
      reached.add(feet.x());
    }
    return reached;
  }
}
