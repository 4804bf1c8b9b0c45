package dev.sojourn.minestom.bridge;

import dev.sojourn.platform.ItemProperties;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.component.PotionContents;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.potion.PotionType;
import net.minestom.server.registry.RegistryKey;

/** Puts an item's wear, enchantments and potion on a stack. */
final class ItemPropertyApplier {
  private ItemPropertyApplier() {}

  static ItemStack apply(ItemProperties properties, ItemStack plain) {
    ItemStack stack = enchanted(properties.enchantments(), plain);
    int durability = stack.get(DataComponents.MAX_DAMAGE, 0);
    int damage = Math.min(durability - 1, (int) (properties.wear() * durability));
    if (damage > 0) {
      stack = stack.with(DataComponents.DAMAGE, damage);
    }
    Optional<PotionType> potion =
        properties.potion().flatMap(id -> MinestomRegistryFinder.find(id, PotionType::fromKey));
    return potion.isEmpty()
        ? stack
        : stack.with(DataComponents.POTION_CONTENTS, new PotionContents(potion.get()));
  }

  private static ItemStack enchanted(Map<String, Integer> levels, ItemStack stack) {
    Map<RegistryKey<Enchantment>, Integer> known = new HashMap<>();
    levels.forEach((id, level) ->
        MinestomRegistryFinder.find(id, MinecraftServer.getEnchantmentRegistry()::getKey)
            .ifPresent(key -> known.put(key, level)));
    if (known.isEmpty()) {
      return stack;
    }
    boolean stores = stack.material().equals(Material.ENCHANTED_BOOK);
    return stack.with(
        stores ? DataComponents.STORED_ENCHANTMENTS : DataComponents.ENCHANTMENTS,
        new EnchantmentList(known));
  }
}
