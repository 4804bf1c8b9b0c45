package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItemTracker;
import io.github.togar2.pvp.entity.projectile.AbstractArrow;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.projectile.VanillaBowFeature;
import net.minestom.server.entity.Entity;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** MinestomPvP's bow, with the saved arrows of {@link ArrowFactory}. */
public final class BowShootingFeature extends VanillaBowFeature {
  private final ArrowFactory arrows;

  public BowShootingFeature(FeatureConfiguration features, ThrownItemTracker thrown) {
    super(features);
    this.arrows = new ArrowFactory(features, thrown);
    initDependencies();
  }

  @Override
  protected AbstractArrow createArrow(ItemStack stack, @Nullable Entity shooter) {
    return arrows.create(stack, shooter);
  }
}
