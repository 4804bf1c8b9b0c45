package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.UnsupportedItems;
import io.github.togar2.pvp.feature.projectile.ProjectileItemFeature;
import io.github.togar2.pvp.feature.projectile.VanillaProjectileItemFeature;
import java.util.function.Predicate;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** Picks the arrow that a bow or crossbow takes, passing over rockets and unsupported potions. */
public final class ArrowSelectionFeature implements ProjectileItemFeature {
  private static final Predicate<ItemStack> USABLE =
      VanillaProjectileItemFeature.ARROW_PREDICATE.and(stack -> !UnsupportedItems.contains(stack));

  @Override
  public @Nullable ProjectileItem getBowProjectile(Player player) {
    return VanillaProjectileItemFeature.getProjectile(player, USABLE, USABLE);
  }

  @Override
  public @Nullable ProjectileItem getCrossbowProjectile(Player player) {
    return getBowProjectile(player);
  }
}
