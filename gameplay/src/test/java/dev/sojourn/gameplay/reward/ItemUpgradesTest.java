package dev.sojourn.gameplay.reward;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.ItemComponents;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ItemUpgradesTest {
  private record Chest(List<Item> items) {}

  private static final RecordKind<Chest> KIND =
      RecordKind.json("chest", Chest.class, ItemUpgrades.TO_COMPONENTS);

  private static final String FIRST_VERSION =
      """
      {"items": [
        {"material": "minecraft:bread", "count": 3, "name": null, "lore": [], "tags": {"a": "b"},
         "workmanship": {"wear": 0.0, "enchantments": {}, "potion": null}},
        {"material": "minecraft:bow", "count": 1, "name": null, "lore": [], "tags": {},
         "workmanship": {"wear": 0.25, "potion": "minecraft:healing",
                         "enchantments": {"minecraft:flame": 1, "minecraft:power": 4}}},
        {"material": "minecraft:enchanted_book", "count": 1, "name": null, "lore": [], "tags": {},
         "workmanship": {"wear": 0.0, "enchantments": {"minecraft:mending": 1}, "potion": null}},
        {"material": "minecraft:emerald", "count": 2, "name": null, "lore": [],
         "tags": {"sealed": "CgAA"},
         "workmanship": {"wear": 0.0, "enchantments": {}, "potion": null}}]}
      """;

  @Test
  void itemsOfTheFirstVersionKeepAllThatTheyHad() {
    Item bow = ItemComponents.withWear(Item.of("bow"), 0.25);
    bow = ItemComponents.withPotion(bow, "minecraft:healing");

    Chest chest = KIND.decode().apply(RecordBytes.of(FIRST_VERSION));

    assertThat(chest.items())
        .containsExactly(
            Item.of("bread").withCount(3).tagged("a", "b"),
            ItemComponents.withEnchantments(
                bow, Map.of("minecraft:power", 4, "minecraft:flame", 1)),
            Item.of("enchanted_book")
                .withComponent("stored_enchantments", "{\"minecraft:mending\":1}"),
            Item.of("emerald").withCount(2).withHostData("CgAA"));
    assertThat(KIND.decode().apply(KIND.encode().apply(chest))).isEqualTo(chest);
  }
}
