package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItemTracker;
import io.github.togar2.pvp.entity.projectile.AbstractArrow;
import io.github.togar2.pvp.entity.projectile.Arrow;
import io.github.togar2.pvp.entity.projectile.SpectralArrow;
import io.github.togar2.pvp.feature.FeatureType;
import io.github.togar2.pvp.feature.config.FeatureConfiguration;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.jspecify.annotations.Nullable;

/**
 * Makes the arrows of bows and crossbows, and hands each to {@link ThrownItemTracker} as it is
 * shot.
 */
final class ArrowFactory {
  private final FeatureConfiguration features;
  private final ThrownItemTracker thrown;

  ArrowFactory(FeatureConfiguration features, ThrownItemTracker thrown) {
    this.features = features;
    this.thrown = thrown;
  }

  AbstractArrow create(ItemStack stack, @Nullable Entity shooter) {
    return stack.material().equals(Material.SPECTRAL_ARROW)
        ? new Spectral(stack, shooter)
        : new PlainOrTipped(stack, shooter);
  }

  /**
   * MinestomPvP allows the pick-up of exactly those that cost an item. From here on that is left to
   * {@link ThrownItemTracker}, which saves it.
   */
  static void shot(AbstractArrow arrow, ItemStack stack, ThrownItemTracker thrown) {
    if (arrow.getPickupMode() == AbstractArrow.PickupMode.ALLOWED
        && arrow.getShooter() instanceof Player archer) {
      arrow.setPickupMode(AbstractArrow.PickupMode.DISALLOWED);
      thrown.add(arrow, archer, stack);
    } else {
      thrown.add(arrow);
    }
  }

  private boolean spendIf(boolean absorbed, Entity arrow) {
    if (absorbed) {
      thrown.spend(arrow);
    }
    return absorbed;
  }

  private final class PlainOrTipped extends Arrow {
    PlainOrTipped(ItemStack stack, @Nullable Entity shooter) {
      super(shooter, features.get(FeatureType.EFFECT), features.get(FeatureType.ENCHANTMENT));
      setItemStack(stack);
    }

    @Override
    public void spawn() {
      shot(this, getPickupItem(), thrown);
    }

    @Override
    public boolean onHit(Entity entity) {
      return spendIf(super.onHit(entity), this);
    }
  }

  private final class Spectral extends SpectralArrow {
    private final ItemStack stack;

    Spectral(ItemStack stack, @Nullable Entity shooter) {
      super(shooter, features.get(FeatureType.ENCHANTMENT));
      this.stack = stack;
    }

    @Override
    public void spawn() {
      shot(this, stack, thrown);
    }

    @Override
    public boolean onHit(Entity entity) {
      return spendIf(super.onHit(entity), this);
    }
  }
}
