package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.minestom.fixture.SurvivalTestBase;
import java.util.Set;
import java.util.TreeSet;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientPickItemFromBlockPacket;
import net.minestom.server.network.packet.server.play.AcknowledgeBlockChangePacket;
import net.minestom.server.network.packet.server.play.WindowItemsPacket;
import net.minestom.server.potion.Potion;
import net.minestom.server.potion.PotionEffect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EveryItemUseTest extends SurvivalTestBase {
  @Test
  void anItemIsUsedUpOnlyByDoingSomethingAndTheClientIsAlwaysCorrected() {
    Set<String> used = new TreeSet<>();
    for (Material material : Material.values()) {
      if (material.equals(Material.AIR)) {
        continue;
      }
      reset();
      ItemStack stack = ItemStack.of(material);
      int resends = client(ada).received(WindowItemsPacket.class).size();

      useAndRelease(stack, -45);

      boolean acted =
          entity(ada).getFood() > 10
              || !entity(ada).hasEffect(PotionEffect.LUCK)
              || !objects().isEmpty();
      boolean kept = count(ada, material.key().value()) == 1;
      if (!kept) {
        used.add(material.name());
      }
      // A potion with no contents is water.
      assertThat(kept)
          .as("%s was kept", material)
          .isEqualTo(!acted && !material.equals(Material.POTION));
      assertThat(client(ada).received(WindowItemsPacket.class)).hasSizeGreaterThan(resends);
    }
    assertThat(used).noneMatch(id -> UnsupportedItems.item(id).isPresent());
    assertThat(
            used.stream()
                .map(Material::fromKey)
                .filter(m -> !m.prototype().has(DataComponents.FOOD)))
        .map(material -> material.key().value())
        .containsExactly(
            "blue_egg",
            "brown_egg",
            "egg",
            "ender_pearl",
            "lingering_potion",
            "milk_bucket",
            "potion",
            "snowball",
            "splash_potion",
            "trident",
            "wind_charge");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"water_bucket", "bucket", "oak_boat", "zombie_spawn_egg", "ominous_bottle"})
  void whatDoesNothingIsNamed(String name) {
    assertThat(UnsupportedItems.item("minecraft:" + name).orElseThrow()).contains(name);
  }

  @Test
  void aRefusedPlacementIsAnsweredAndTheItemSentAgain() {
    entity(ada).setGameMode(GameMode.ADVENTURE);
    entity(ada).setItemInMainHand(ItemStack.of(Material.TORCH));
    int resends = client(ada).received(WindowItemsPacket.class).size();

    client(ada).useBlock(PlayerHand.MAIN, new Vec(1, FEET - 1, 0));
    rig.tick(2);

    assertThat(client(ada).received(AcknowledgeBlockChangePacket.class)).hasSize(1);
    assertThat(client(ada).received(WindowItemsPacket.class)).hasSize(resends + 1);
  }

  @Test
  void pickBlockFindsTheItemOrInCreativeMakesIt() {
    rig.fill(1, FEET, 0, 1, FEET, 0, Block.OAK_STAIRS);
    ItemStack stairs = ItemStack.of(Material.OAK_STAIRS, 5);
    entity(ada).setItemInMainHand(ItemStack.of(Material.STICK));
    assertThat(pick()).isEqualTo(ItemStack.of(Material.STICK));

    entity(ada).getInventory().setItemStack(20, stairs);
    assertThat(pick()).isEqualTo(stairs);
    entity(ada).setHeldItemSlot((byte) 7);
    assertThat(pick()).isEqualTo(stairs);
    assertThat(rig.inventories().count(ada, _ -> true)).isEqualTo(6);

    entity(ada).getInventory().clear();
    entity(ada).setGameMode(GameMode.CREATIVE);
    assertThat(pick()).isEqualTo(stairs.withAmount(1));
  }

  private ItemStack pick() {
    client(ada).send(new ClientPickItemFromBlockPacket(new BlockVec(1, FEET, 0), false));
    rig.tick();
    return held();
  }

  /** Hungry, and with an effect for milk to end. */
  private void reset() {
    objects().forEach(Entity::remove);
    rig.tick();
    entity(ada).getInventory().clear();
    entity(ada).clearEffects();
    entity(ada).addEffect(new Potion(PotionEffect.LUCK, 0, 1000));
    entity(ada).setFood(10);
    entity(ada).setHealth(20);
    if (!ada.location().block().equals(SPAWN.block())) {
      rig.teleport(ada, SPAWN);
    }
  }
}
