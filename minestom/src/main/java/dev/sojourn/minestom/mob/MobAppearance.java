package dev.sojourn.minestom.mob;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.entity.metadata.monster.PiglinMeta;
import net.minestom.server.entity.metadata.monster.ZoglinMeta;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;

/**
 * Applies the parts of an entity's NBT that change how it looks, for hostile mobs and decorative
 * entities alike.
 */
final class MobAppearance {
  private static final double BABY_SCALE = 0.5;

  private MobAppearance() {}

  static void apply(CompoundBinaryTag data, Entity entity) {
    entity.setGlowing(data.getBoolean("Glowing"));
    entity.setSilent(data.getBoolean("Silent"));
    if (isBaby(data) && entity instanceof LivingEntity mob) {
      makeBaby(mob);
    }
  }

  /** Monsters have a flag, and animals an age that is below 0. */
  static boolean isBaby(CompoundBinaryTag data) {
    return data.getBoolean("IsBaby") || data.getInt("Age") < 0;
  }

  /** A type that has no young is shrunk. */
  private static void makeBaby(LivingEntity mob) {
    switch (mob.getEntityMeta()) {
      case ZombieMeta zombie -> zombie.setBaby(true);
      case PiglinMeta piglin -> piglin.setBaby(true);
      case ZoglinMeta zoglin -> zoglin.setBaby(true);
      case AgeableMobMeta ageable -> ageable.setBaby(true);
      default -> mob.getAttribute(Attribute.SCALE).setBaseValue(BABY_SCALE);
    }
  }
}
