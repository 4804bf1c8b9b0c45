package dev.sojourn.minestom.movement;

import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.other.BoatMeta;

/**
 * The entities that a client's own physics takes into account. The client sees them late, so their
 * places are matched loosely. Asked only when the blocks do not explain a move.
 */
final class EntityCollisionAllowance {
  /** In blocks. A happy ghast is four high. */
  private static final double RANGE = 6;

  private static final double PUSH_RANGE = 3;
  private static final double PUSH_EACH = 0.5;
  private static final int MAX_PUSHERS = 3;

  private EntityCollisionAllowance() {}

  /** Whether a boat, a shulker or a happy ghast is under these feet. */
  static boolean holdUp(Player player, Point feet) {
    return player.getInstance().getNearbyEntities(feet, RANGE).stream()
        .anyMatch(entity -> isSolid(entity) && isUnder(entity, feet));
  }

  /** How many blocks mobs and other players may have pushed this one. */
  static double push(Player player, Point feet) {
    return PUSH_EACH
        * player.getInstance().getNearbyEntities(feet, PUSH_RANGE).stream()
            .filter(entity -> entity instanceof LivingEntity && !entity.equals(player))
            .limit(MAX_PUSHERS)
            .count();
  }

  private static boolean isSolid(Entity entity) {
    return entity.getEntityMeta() instanceof BoatMeta
        || entity.getEntityType().equals(EntityType.SHULKER)
        || entity.getEntityType().equals(EntityType.HAPPY_GHAST);
  }

  private static boolean isUnder(Entity entity, Point feet) {
    Point at = entity.getPosition();
    double reach = entity.getBoundingBox().width() / 2 + 1;
    return Math.abs(feet.x() - at.x()) < reach
        && Math.abs(feet.z() - at.z()) < reach
        && Math.abs(feet.y() - at.y() - entity.getBoundingBox().height()) <= 1;
  }
}
