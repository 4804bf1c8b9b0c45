package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItemTracker;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** A snowball or an egg. Both knock back, and a snowball hurts a blaze. No chick hatches. */
final class SnowballProjectile extends ThrownItemProjectile {
  private static final byte BREAK_PARTICLES = 3;

  /** In half hearts. */
  private static final float HARM_TO_BLAZE = 3;

  SnowballProjectile(Player thrower, EntityType type, ItemStack stack, ThrownItemTracker thrown) {
    super(thrower, type, stack, thrown);
  }

  @Override
  void burst(@Nullable LivingEntity hit) {
    triggerStatus(BREAK_PARTICLES);
    if (hit != null) {
      boolean hurts =
          getEntityType().equals(EntityType.SNOWBALL)
              && hit.getEntityType().equals(EntityType.BLAZE);
      hit.damage(
          new Damage(DamageType.THROWN, this, getShooter(), null, hurts ? HARM_TO_BLAZE : 0));
    }
  }
}
