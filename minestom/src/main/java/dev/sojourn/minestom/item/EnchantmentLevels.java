package dev.sojourn.minestom.item;

import net.minestom.server.component.DataComponents;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.EnchantmentList;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.registry.RegistryKey;

/** Reads a stack's enchantments. */
public final class EnchantmentLevels {
  private EnchantmentLevels() {}

  /** 0 if the stack does not have it. */
  public static int level(ItemStack stack, RegistryKey<Enchantment> enchantment) {
    return stack.get(DataComponents.ENCHANTMENTS, EnchantmentList.EMPTY).level(enchantment);
  }
}
