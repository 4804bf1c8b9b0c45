package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.minestom.fixture.SurvivalTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Instances;
import net.kyori.adventure.text.Component;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import org.junit.jupiter.api.Test;

class DroppedPrizeReturnTest extends SurvivalTestBase {
  private static final ItemStack CROWN =
      ItemStack.of(Material.GOLDEN_HELMET).withCustomName(Component.text("Crown"));

  @Test
  void afterFiveMinutesANamedPrizeGoesBackAndAPlainItemIsGone() {
    drop(CROWN);
    drop(ItemStack.of(Material.DIAMOND).withLore(Component.text("From the vault")));
    drop(ItemStack.of(Material.STONE));
    rig.quit(ada);

    rig.tickUntil(6100, () -> itemStore.loose().isEmpty());

    assertThat(itemStore.sentBack())
        .map(Item::material)
        .containsExactly("minecraft:golden_helmet", "minecraft:diamond");
  }

  @Test
  void aPrizeComesBackOutOfLava() {
    rig.fill(-2, FEET, 1, 2, FEET, 8, Block.LAVA);

    drop(CROWN);

    rig.tickUntil(38, () -> held().equals(CROWN));
  }

  @Test
  void whatLiesInADungeonGoesBackAsItCloses() {
    BlockBox floor = BlockBox.spanning(new BlockPos(96, 79, 96), new BlockPos(111, 79, 111));
    ResourceHandle rooms =
        rig.instances()
            .create(
                new Instances.Layout(
                    floor,
                    chunk ->
                        floor
                            .positions()
                            .forEach(at ->
                                chunk.set(at.x(), 79, at.z(), BlockState.of("stone"), null))));
    rig.teleport(ada, DUNGEON);
    rig.load(DUNGEON, 1);
    drop(CROWN);
    useAndRelease(ItemStack.of(Material.TRIDENT), 15);
    rig.teleport(ada, SPAWN);
    rig.tick(40);
    assertThat(itemStore.loose()).hasSize(2);

    rooms.close();
    rig.tickUntil(() -> itemStore.loose().isEmpty());

    assertThat(entity(ada).getInventory().getItemStacks())
        .contains(CROWN, ItemStack.of(Material.TRIDENT));
  }

  private void drop(ItemStack stack) {
    entity(ada).setItemInMainHand(stack);
    client(ada).act(ClientPlayerActionPacket.Status.DROP_ITEM_STACK);
    rig.tick();
    assertThat(held().isAir()).isTrue();
  }
}
