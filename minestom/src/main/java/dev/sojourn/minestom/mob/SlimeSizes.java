package dev.sojourn.minestom.mob;

import dev.sojourn.platform.game.MobSpec;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.other.SlimeMeta;

/** Slimes and magma cubes, whose strength goes by their size. Each splits into two of half that. */
final class SlimeSizes {
  /** As the game saves it: one less than the size. */
  static final int USUAL_SAVED_SIZE = 1;

  private static final int LARGEST = 8;

  /** In blocks, so that any size gets through a doorway. */
  private static final double TALLEST = 1.9;

  private SlimeSizes() {}

  /** Does nothing to another kind of mob. */
  static void setSize(LivingEntity mob, int savedSize) {
    if (mob.getEntityMeta() instanceof SlimeMeta meta) {
      int size = Math.clamp(savedSize + 1L, 1, LARGEST);
      meta.setSize(size);
      BoundingBox box = mob.getBoundingBox();
      double width = Math.min(box.width(), HostileMobEntity.MAX_WIDTH);
      mob.setBoundingBox(width, Math.min(box.height(), TALLEST), width);
      mob.getAttribute(Attribute.MAX_HEALTH).setBaseValue(size * size);
      mob.getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(size);
      mob.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(0.22);
      mob.heal();
    }
  }

  /** In blocks, as players see it. */
  static double width(LivingEntity mob) {
    double width = mob.getEntityType().registry().width();
    return mob.getEntityMeta() instanceof SlimeMeta meta ? width * meta.getSize() : width;
  }

  static List<MobSpec> halves(LivingEntity mob) {
    if (mob.getEntityMeta() instanceof SlimeMeta meta && meta.getSize() > 1) {
      String nbt = "{Size:" + (meta.getSize() / 2 - 1) + "}";
      return Collections.nCopies(2, new MobSpec(mob.getEntityType().name(), Optional.empty(), nbt));
    }
    return List.of();
  }
}
