package dev.sojourn.minestom.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.minestom.fixture.MinestomTestBase;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.ItemComponents;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.TextDecoration;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.item.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemStackAndClickTest extends MinestomTestBase {
  private static final Vec UNDERFOOT = new Vec(1, FEET - 1, 0);

  private final List<GameplayEvent> uses = new CopyOnWriteArrayList<>();

  @BeforeEach
  void listen() {
    rig.events().on(GameplayEvent.UsedItem.class, uses::add);
    rig.events().on(GameplayEvent.UsedBlock.class, uses::add);
  }

  @Test
  void namesAndLoreAreUprightAndInThePlayersLanguage() {
    String english = plain(ada.render(SECONDS));
    entity(ada).setLocale(Locale.SIMPLIFIED_CHINESE);

    rig.inventories().give(ada, Item.of("paper").named(SECONDS).withLore(List.of(SECONDS)));

    ItemStack given = entity(ada).getItemInMainHand();
    assertThat(
            List.of(
                given.get(DataComponents.CUSTOM_NAME), given.get(DataComponents.LORE).getFirst()))
        .allSatisfy(text -> {
          assertThat(plain(text)).isEqualTo(plain(ada.render(SECONDS))).isNotEqualTo(english);
          assertThat(text.decoration(TextDecoration.ITALIC)).isEqualTo(TextDecoration.State.FALSE);
        });
  }

  @Test
  void anyComponentIsPutOnTheStackAndCustomDataSharesItsPlaceWithTags() {
    Item item =
        Item.of("stick")
            .tagged("kind", "wand")
            .withComponent("max_stack_size", "7")
            .withComponent("rarity", "\"epic\"")
            .withComponent("custom_data", "{other:{charges:3b}}")
            .withComponent("potion_contents", "{potion:\"mod:no_such\"}")
            .withComponent("repair_cost", "{not snbt")
            .withComponent("mod:no_such", "1");
    assertThat(rig.inventories().give(ada, item)).isZero();

    ItemStack given = entity(ada).getItemInMainHand();
    assertThat(given.maxStackSize()).isEqualTo(7);
    assertThat(given.get(DataComponents.RARITY).name()).isEqualTo("EPIC");
    assertThat(given.get(DataComponents.POTION_CONTENTS).potion()).isNull();
    assertThat(given.get(DataComponents.CUSTOM_DATA).nbt().getCompound("other").getByte("charges"))
        .isEqualTo((byte) 3);
    assertThat(rig.inventories().mainHand(ada)).contains(Item.of("stick").tagged("kind", "wand"));
  }

  @Test
  void wearEnchantmentsAndAPotionArePutOnTheStackExceptUnknownOnes() {
    Item sword = ItemComponents.withWear(Item.of("iron_sword"), 0.5);
    sword = ItemComponents.withEnchantments(sword, Map.of("minecraft:sharpness", 3, "mod:luck", 1));
    rig.inventories().give(ada, ItemComponents.withPotion(sword, "minecraft:healing"));

    ItemStack given = entity(ada).getItemInMainHand();
    assertThat(given.get(DataComponents.DAMAGE)).isEqualTo(125);
    assertThat(given.get(DataComponents.ENCHANTMENTS).enchantments().values()).containsExactly(3);
    assertThat(given.get(DataComponents.POTION_CONTENTS).potion().name())
        .isEqualTo("minecraft:healing");
  }

  @Test
  void noneOfAnUnknownMaterialFits() {
    for (String material : List.of("mod:gadget", "Not An Id", "air")) {
      assertThat(rig.inventories().give(ada, Item.of(material).withCount(3))).isEqualTo(3);
    }
  }

  @Test
  void aSpyglassOrABrushRaisesOneEventForAllThePacketsOfAClick() {
    for (Item tool : List.of(Item.of("spyglass"), Item.of("brush"))) {
      entity(ada).getInventory().clear();
      rig.inventories().give(ada, tool);
      uses.clear();

      for (PlayerHand hand : PlayerHand.values()) {
        client(ada).useBlock(hand, UNDERFOOT);
        rig.tick();
        client(ada).useItem(hand);
      }
      rig.tick(4);
      for (PlayerHand hand : PlayerHand.values()) {
        client(ada).useItem(hand);
      }
      rig.tick();

      assertThat(uses)
          .containsExactly(
              new GameplayEvent.UsedBlock(ada, new BlockPos(1, FEET - 1, 0), Optional.of(tool)),
              new GameplayEvent.UsedItem(ada, tool));
    }
  }

  @Test
  void aClickBeyondReachIsNotHeard() {
    client(ada).useBlock(PlayerHand.MAIN, UNDERFOOT.add(20, 0, 0));
    rig.tick();

    assertThat(uses).isEmpty();
  }

  @Test
  void anItemThatAListenerTakesIsNotUsedAsWell() {
    rig.inventories().give(ada, Item.of("iron_helmet"));
    rig.events().on(GameplayEvent.UsedItem.class, _ -> rig.inventories().take(ada, _ -> true, 1));

    client(ada).useItem(PlayerHand.MAIN);
    rig.tick();

    assertThat(count(ada, "iron_helmet")).isZero();
  }

  private static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
