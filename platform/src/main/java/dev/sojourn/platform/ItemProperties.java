package dev.sojourn.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An item stack's wear, enchantments and potion. A platform leaves out any that it does not know.
 *
 * @param wear the share of its durability that is used up, from 0 to 1
 * @param enchantments levels by id
 * @param potion the id of what a bottle or an arrow holds
 */
public record ItemProperties(
    double wear, Map<String, Integer> enchantments, Optional<String> potion) {
  public static final ItemProperties PLAIN = new ItemProperties(0, Map.of(), Optional.empty());

  public ItemProperties {
    enchantments = Map.copyOf(enchantments);
  }

  public ItemProperties withWear(double share) {
    return new ItemProperties(Math.clamp(share, 0, 1), enchantments, potion);
  }

  /** Level 0 takes the enchantment away. */
  public ItemProperties withEnchantment(String id, int level) {
    Map<String, Integer> changed = new HashMap<>(enchantments);
    changed.compute(id, (unused, old) -> level > 0 ? level : null);
    return new ItemProperties(wear, changed, potion);
  }

  public ItemProperties withPotion(String id) {
    return new ItemProperties(wear, enchantments, Optional.of(id));
  }
}
