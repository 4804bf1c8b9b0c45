package dev.sojourn.server.config;

import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.platform.Item;
import java.util.List;
import net.minestom.server.item.Material;

/**
 * The {@code play} section. A change takes a restart.
 *
 * @param kit what a new player is given; armour is put on
 */
public record PlaySettings(CombatRules combat, long startingCoins, List<Item> kit) {
  private static final List<Item> KIT =
      List.of(
          Item.of("iron_sword"),
          Item.of("spyglass"),
          Item.of("brush"),
          Item.of("compass"),
          Item.of("bread").withCount(32),
          Item.of("iron_helmet"),
          Item.of("iron_chestplate"),
          Item.of("iron_leggings"),
          Item.of("iron_boots"));

  public static PlaySettings read(ConfigNode section) {
    return new PlaySettings(
        new CombatRules(
            section.get("pvp").bool().or(CombatRules.DEFAULT.pvp()),
            section.get("keep-inventory").bool().or(CombatRules.DEFAULT.keepInventory())),
        section.get("starting-coins").longInteger(0, Long.MAX_VALUE).or(100L),
        section.get("kit").list(PlaySettings::readItem).or(KIT));
  }

  /** The id of every item that a player can carry. */
  public static List<String> materials() {
    return Material.values().stream()
        .filter(material -> !material.equals(Material.AIR))
        .map(Material::name)
        .toList();
  }

  private static Item readItem(ConfigNode entry) {
    if (!entry.isSection()) {
      return Item.of(entry.oneOf(materials(), LegacyIdUpgrader::item).required());
    }
    return Item.of(entry.get("item").oneOf(materials(), LegacyIdUpgrader::item).required())
        .withCount(entry.get("count").integer(1, 36 * 64).or(1));
  }
}
