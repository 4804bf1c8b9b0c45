package dev.sojourn.minestom.projectile;

import dev.sojourn.minestom.item.ThrownItemTracker;
import io.github.togar2.pvp.entity.projectile.CustomEntityProjectile;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.Player;
import net.minestom.server.item.ItemStack;
import org.jspecify.annotations.Nullable;

/** An item thrown by hand, which bursts on the first entity or block that it hits. */
abstract class ThrownItemProjectile extends CustomEntityProjectile {
  final ThrownItemTracker thrown;
  private boolean landed;

  ThrownItemProjectile(Player thrower, EntityType type, ItemStack stack, ThrownItemTracker thrown) {
    super(thrower, type);
    this.thrown = thrown;
    // A wind charge has a model of its own. The others are drawn as their item.
    if (!type.equals(EntityType.WIND_CHARGE)) {
      metadata.set(MetadataDef.ThrownItemProjectile.ITEM, stack.withAmount(1));
    }
  }

  /**
   * Its position is still that of the tick before, and so short of what it hit.
   *
   * @param hit null for a block
   */
  abstract void burst(@Nullable LivingEntity hit);

  /** Whether it can burst where it is. If not, it goes back to its thrower. */
  boolean canBurst() {
    return true;
  }

  /** Sets its velocity for a throw in the direction of that view. */
  void aim(Pos view) {
    shootFromRotation(view.pitch(), view.yaw(), 0, 1.5, 1, 0);
  }

  @Override
  public final boolean onHit(Entity entity) {
    return land((LivingEntity) entity);
  }

  @Override
  public final boolean onStuck() {
    return land(null);
  }

  final boolean land(@Nullable LivingEntity hit) {
    if (!landed) {
      landed = true;
      if (canBurst()) {
        thrown.spend(this);
        burst(hit);
      }
    }
    return true;
  }
}
