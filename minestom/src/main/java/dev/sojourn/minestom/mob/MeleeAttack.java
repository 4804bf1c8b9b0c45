package dev.sojourn.minestom.mob;

import dev.sojourn.platform.Scheduler;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;

/** Hits a target within reach once a second. */
final class MeleeAttack implements MobAttack {
  /** In blocks beyond the mob's own width. */
  private static final double REACH = 1.1;

  private final LivingEntity mob;
  private long readyAt;

  MeleeAttack(LivingEntity mob) {
    this.mob = mob;
  }

  @Override
  public boolean tickWithTarget(Player target) {
    Vec apart = target.getPosition().sub(mob.getPosition()).asVec();
    boolean reaches =
        apart.withY(0).length() <= SlimeSizes.width(mob) + REACH
            && apart.y() < mob.getBoundingBox().height() + 0.5
            && -apart.y() < target.getBoundingBox().height()
            && mob.hasLineOfSight(target);
    if (reaches && mob.getAliveTicks() >= readyAt) {
      readyAt = mob.getAliveTicks() + Scheduler.TICKS_PER_SECOND;
      mob.swingMainHand();
      float amount = (float) mob.getAttributeValue(Attribute.ATTACK_DAMAGE);
      target.damage(new Damage(DamageType.MOB_ATTACK, mob, mob, null, amount));
    }
    return !reaches;
  }
}
