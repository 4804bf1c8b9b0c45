package dev.sojourn.gameplay.reward;

import dev.sojourn.common.storage.JsonUpgrade;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The upgrades of a stored {@link Item}, for every kind of record that holds some. */
public final class ItemUpgrades {
  /**
   * Turns the wear, enchantments and potion that 0.1.0 stored into components, and its tag for a
   * whole stack into host data. It finds the items wherever they are in the record.
   */
  public static final JsonUpgrade TO_COMPONENTS =
      record -> {
        record.findParents("workmanship").forEach(item -> toComponents((ObjectNode) item));
        return record;
      };

  private ItemUpgrades() {}

  private static void toComponents(ObjectNode item) {
    JsonNode old = item.remove("workmanship");
    ObjectNode components = item.putObject("components");
    if (old.required("wear").doubleValue() > 0) {
      components.put("sojourn:wear", Double.toString(old.get("wear").doubleValue()));
    }
    if (!old.required("potion").isNull()) {
      components.put("minecraft:potion_contents", "{potion:" + old.get("potion") + "}");
    }
    if (!old.required("enchantments").isEmpty()) {
      boolean book = item.required("material").asString().equals("minecraft:enchanted_book");
      // A JSON object of whole numbers is also SNBT.
      components.put(
          book ? "minecraft:stored_enchantments" : "minecraft:enchantments",
          old.get("enchantments").toString());
    }
    item.set("hostData", ((ObjectNode) item.required("tags")).remove("sealed"));
  }
}
