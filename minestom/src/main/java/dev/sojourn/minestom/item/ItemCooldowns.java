package dev.sojourn.minestom.item;

import dev.sojourn.platform.Scheduler;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.UseCooldown;

/** The wait between two uses of an item. */
public final class ItemCooldowns {
  private ItemCooldowns() {}

  /** Starts the item's own, if it has one. MinestomPvP would round it down to whole seconds. */
  public static void start(FeatureConfiguration features, Player player, ItemStack stack) {
    UseCooldown cooldown = stack.get(DataComponents.USE_COOLDOWN);
    if (cooldown != null) {
      int ticks = Math.round(cooldown.seconds() * Scheduler.TICKS_PER_SECOND);
      features.get(FeatureType.ITEM_COOLDOWN).setCooldown(player, stack, ticks);
    }
  }
}
