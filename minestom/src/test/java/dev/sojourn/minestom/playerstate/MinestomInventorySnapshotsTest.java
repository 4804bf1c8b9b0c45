package dev.sojourn.minestom.playerstate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.minestom.item.DroppedItemStore;
import dev.sojourn.minestom.item.LentItems;
import dev.sojourn.platform.Item;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.utils.inventory.PlayerInventoryUtils;
import org.junit.jupiter.api.Test;

class MinestomInventorySnapshotsTest extends MinestomTestBase {
  private static final ItemStack EMERALD = ItemStack.of(Material.EMERALD);

  @Test
  void everySlotComesBackAndTheCursorFindsAPlace() {
    PlayerInventory inventory = entity(ada).getInventory();
    IntStream.range(1, inventory.getSize())
        .forEach(slot -> inventory.setItemStack(slot, ItemStack.of(Material.STONE, slot)));
    inventory.setCursorItem(EMERALD);
    ItemStack[] expected = inventory.getItemStacks();
    expected[0] = EMERALD;

    String bag =
        rig.inventorySnapshots()
            .swapForKit(
                ada, List.of(Item.of("iron_sword"), Item.of("iron_boots"), Item.of("shield")));
    assertThat(
            List.of(
                entity(ada).getItemInMainHand(),
                entity(ada).getBoots(),
                entity(ada).getItemInOffHand()))
        .map(ItemStack::material)
        .containsExactly(Material.IRON_SWORD, Material.IRON_BOOTS, Material.SHIELD);
    assertThat(rig.inventories().count(ada, _ -> true)).isEqualTo(3);
    rig.inventorySnapshots().removeLentItems(ada);
    rig.inventorySnapshots().restore(ada, bag);

    assertThat(inventory.getItemStacks()).isEqualTo(expected);
  }

  @Test
  void noLentItemHidesOnTheCursorInTheOffHandInTheGridOrInsideAnother() {
    PlayerInventory inventory = entity(ada).getInventory();
    ItemStack lent = LentItems.lend(Item.of("diamond"), ada);
    inventory.setCursorItem(lent);
    entity(ada).setItemInOffHand(lent);
    inventory.setItemStack(PlayerInventoryUtils.CRAFT_SLOT_1, lent);
    inventory.setItemStack(0, box(lent, bundle(lent, EMERALD)));

    rig.inventorySnapshots().removeLentItems(ada);

    assertThat(rig.inventories().count(ada, _ -> true)).isOne();
    assertThat(inventory.getItemStack(0)).isEqualTo(box(ItemStack.AIR, bundle(EMERALD)));
  }

  @Test
  void aLentItemThatIsLeftInADungeonDoesNotFollowItsBorrowerOut() {
    rig.platform().addSurvival(new CombatRules(false, true), DroppedItemStore.unsaved(_ -> false));
    rig.teleport(ada, DUNGEON);
    dropKit();
    assertThat(lying()).hasSize(1);

    rig.teleport(ada, SPAWN);
    rig.tick(200);
    rig.platform().endPlay();

    assertThat(count(ada, "diamond")).isZero();
  }

  @Test
  void aLentItemCannotBeDroppedOutside() {
    rig.platform().addSurvival(new CombatRules(false, true), DroppedItemStore.unsaved(_ -> false));

    dropKit();

    assertThat(lying()).isEmpty();
    assertThat(count(ada, "diamond")).isZero();
  }

  private void dropKit() {
    rig.inventorySnapshots().swapForKit(ada, List.of(Item.of("diamond")));
    client(ada).act(ClientPlayerActionPacket.Status.DROP_ITEM_STACK);
    rig.tick(2);
  }

  private Set<ItemEntity> lying() {
    return entity(ada).getInstance().getEntityTracker().entities(EntityTracker.Target.ITEMS);
  }

  private static ItemStack bundle(ItemStack... inside) {
    return ItemStack.of(Material.BUNDLE).with(DataComponents.BUNDLE_CONTENTS, List.of(inside));
  }

  private static ItemStack box(ItemStack... inside) {
    return ItemStack.of(Material.SHULKER_BOX).with(DataComponents.CONTAINER, List.of(inside));
  }
}
