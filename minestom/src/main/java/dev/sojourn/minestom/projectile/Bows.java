package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItems;
import io.github.togar2.pvp.entity.projectile.AbstractArrow;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import io.github.togar2.pvp.feature.projectile.VanillaBowFeature;
import net.minestom.server.entity.Entity;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** MinestomPvP's bow, with {@link Arrows} that are saved. */
public final class Bows extends VanillaBowFeature {
  private final Arrows arrows;

  public Bows(FeatureConfiguration features, ThrownItems thrown) {
    super(features);
    this.arrows = new Arrows(features, thrown);
    initDependencies();
  }

  @Override
  protected AbstractArrow createArrow(ItemStack stack, @Nullable Entity shooter) {
    return arrows.create(stack, shooter);
  }
}
