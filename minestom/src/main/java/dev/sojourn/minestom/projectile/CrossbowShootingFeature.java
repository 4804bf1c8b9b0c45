package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItemTracker;
import io.github.togar2.pvp.entity.projectile.AbstractArrow;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.projectile.VanillaCrossbowFeature;
import java.util.List;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** MinestomPvP's crossbow, with the saved arrows of {@link ArrowFactory}. */
public final class CrossbowShootingFeature extends VanillaCrossbowFeature {
  private final ArrowFactory arrows;

  public CrossbowShootingFeature(FeatureConfiguration features, ThrownItemTracker thrown) {
    super(features);
    this.arrows = new ArrowFactory(features, thrown);
    initDependencies();
  }

  /** The click that shoots must not also begin to load the next arrow. */
  @Override
  public void init(EventNode<EntityInstanceEvent> node) {
    node.addListener(
        PlayerUseItemEvent.class,
        use -> {
          if (isCrossbowCharged(use.getItemStack())) {
            use.setItemUseTime(0);
          }
        });
    super.init(node);
  }

  @Override
  protected AbstractArrow createArrow(ItemStack stack, @Nullable Entity shooter) {
    return arrows.create(stack, shooter);
  }

  /**
   * MinestomPvP would destroy the crossbow if the last arrow had gone during the draw, and stores
   * the size of the whole stack with each arrow.
   */
  @Override
  protected ItemStack loadCrossbowProjectiles(Player player, ItemStack crossbow) {
    ItemStack loaded = super.loadCrossbowProjectiles(player, crossbow);
    if (loaded.isAir()) {
      player.refreshActiveHand(false, false, false);
      player.clearItemUse();
      return crossbow;
    }
    List<ItemStack> charge = loaded.get(DataComponents.CHARGED_PROJECTILES, List.of());
    return setCrossbowProjectile(loaded, charge.stream().map(one -> one.withAmount(1)).toList());
  }
}
