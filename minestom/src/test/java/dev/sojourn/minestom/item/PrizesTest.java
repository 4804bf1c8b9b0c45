package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.minestom.rig.InSurvival;
import net.kyori.adventure.text.Component;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import org.junit.jupiter.api.Test;

class PrizesTest extends InSurvival {
  private static final ItemStack CROWN =
      ItemStack.of(Material.GOLDEN_HELMET).withCustomName(Component.text("Crown"));

  @Test
  void afterFiveMinutesANamedPrizeGoesBackAndAPlainItemIsGone() {
    drop(CROWN);
    drop(ItemStack.of(Material.DIAMOND).withLore(Component.text("From the vault")));
    drop(ItemStack.of(Material.STONE));
    rig.quit(ada);

    rig.tickUntil(6100, () -> custody.loose().isEmpty());

    assertThat(custody.sentBack())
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
    Box floor = Box.spanning(new BlockPos(96, 79, 96), new BlockPos(111, 79, 111));
    Handle rooms =
        rig.scenery()
            .raise(
                Scenery.VOID_WORLD,
                floor,
                chunk ->
                    floor
                        .positions()
                        .forEach(
                            at -> chunk.set(at.x(), 79, at.z(), BlockState.of("stone"), null)));
    rig.teleport(ada, DUNGEON);
    rig.load(DUNGEON, 1);
    drop(CROWN);
    useAndRelease(ItemStack.of(Material.TRIDENT), 15);
    rig.teleport(ada, SPAWN);
    rig.tick(40);
    assertThat(custody.loose()).hasSize(2);

    rooms.close();
    rig.tickUntil(() -> custody.loose().isEmpty());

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
