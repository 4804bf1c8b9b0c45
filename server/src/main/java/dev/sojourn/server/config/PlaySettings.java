package dev.sojourn.server.config;

import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.From;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.Bind.Shorthand;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.minestom.combat.CombatRules;
import dev.sojourn.platform.Item;
import java.util.List;
import net.minestom.server.item.Material;

/** The {@code play} section. A change takes a restart. */
public record PlaySettings(
    @Inline CombatRules combat,
    @Range(min = 0) @Default("100") long startingCoins,
    @Doc("What a new player is given. Armour is put on.") @From(KitItem.class) @Default(KIT)
        List<Item> kit) {
  private static final String KIT =
      """
      [iron_sword, spyglass, brush, compass, {item: bread, count: 32},
       iron_helmet, iron_chestplate, iron_leggings, iron_boots]
      """;

  record KitItem(
      @Shorthand @Lookup("item") String item,
      @Range(min = 1, max = 36 * 64) @Default("1") int count)
      implements RecordBinder.Resolvable<Item> {
    @Override
    public Item resolve(ConfigNode section, RecordBinder binder) {
      return Item.of(item).withCount(count);
    }
  }

  public static PlaySettings read(ConfigNode section) {
    return RecordBinder.KEBAB_CASE
        .withReader("item", node -> node.oneOf(materials(), LegacyIdUpgrader::item))
        .bind(section, PlaySettings.class);
  }

  /** The id of every item that a player can carry. */
  public static List<String> materials() {
    return Material.values().stream()
        .filter(material -> !material.equals(Material.AIR))
        .map(Material::name)
        .toList();
  }
}
