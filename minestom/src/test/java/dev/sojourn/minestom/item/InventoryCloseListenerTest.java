package dev.sojourn.minestom.item;

import static net.minestom.server.utils.inventory.PlayerInventoryUtils.CRAFT_SLOT_4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Item;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import org.junit.jupiter.api.Test;

class InventoryCloseListenerTest extends MinestomTestBase {
  private static final ItemStack SWORD = ItemStack.of(Material.IRON_SWORD);
  private static final ItemStack BREAD = ItemStack.of(Material.BREAD, 5);

  @Test
  void shuttingTheInventoryPutsAwayTheCursorAndTheCraftingGrid() {
    PlayerInventory inventory = shutWithFullHands();

    assertThat(inventory.getItemStacks()).startsWith(SWORD, BREAD).containsOnlyOnce(SWORD, BREAD);
    assertThat(inventory.getCursorItem()).isEqualTo(ItemStack.AIR);
  }

  @Test
  void whatDoesNotFitStaysWhereItWas() {
    rig.inventories().give(ada, Item.of("dirt").withCount(36 * 64));

    PlayerInventory inventory = shutWithFullHands();

    assertThat(inventory.getCursorItem()).isEqualTo(SWORD);
    assertThat(inventory.getItemStack(CRAFT_SLOT_4)).isEqualTo(BREAD);
  }

  private PlayerInventory shutWithFullHands() {
    rig.platform().addSurvival(CombatRules.DEFAULT, DroppedItemStore.unsaved(_ -> false));
    PlayerInventory inventory = entity(ada).getInventory();
    inventory.setCursorItem(SWORD);
    inventory.setItemStack(CRAFT_SLOT_4, BREAD);
    client(ada).send(new ClientCloseWindowPacket(0));
    rig.tick();
    return inventory;
  }
}
