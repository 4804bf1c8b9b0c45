package dev.sojourn.minestom.reach;

import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;

/**
 * Whether a player can touch something. A client's moves and clicks arrive in order, so lag does
 * not change where the player stood. Any visible part of the target will do.
 */
public final class ReachCheck {
  /** In blocks beyond the player's range, as the game allows. */
  private static final double SLACK = 1;

  /** In blocks: keeps a point inside its own box, and off the face of the next. */
  private static final double INSET = 0.001;

  /** Crawling, sneaking and standing. The server learns of a change of pose late. */
  private static final List<Double> EYE_HEIGHTS = List.of(0.4, 1.27, 1.62);

  private ReachCheck() {}

  /** {@code cursor} is where the client says that it pointed, from the block's lowest corner. */
  public static boolean toBlock(Player player, BlockVec block, Point cursor) {
    WorldBox target = WorldBox.of(block).grow(-INSET);
    double range = player.getAttributeValue(Attribute.BLOCK_INTERACTION_RANGE) + SLACK;
    if (eyes(player).noneMatch(eye -> eye.distance(target.nearestTo(eye)) <= range)) {
      return false;
    }
    List<Vec> points = target.samples();
    double offset = cursor.x() + cursor.y() + cursor.z();
    if (Double.isFinite(offset)) {
      points.addFirst(target.nearestTo(cursor.add(block)));
    }
    return sees(player, obstacles(player, target).outside(target), points);
  }

  /** Counts every place where a lagging client may still show the entity. */
  public static boolean toEntity(Player player, Entity entity) {
    return EntityPositionHistory.hitboxes(entity).stream()
        .map(box -> box.grow(-INSET))
        .anyMatch(box -> sees(player, obstacles(player, box), box.samples()));
  }

  /** For an item or an arrow that is near enough to pick up, even from inside a block. */
  public static boolean toPickup(Player player, Entity item) {
    Vec at = item.getPosition().asVec().add(0, INSET, 0);
    WorldBox point = WorldBox.spanning(at, at);
    return sees(player, obstacles(player, point).outside(point.grow(INSET * 2)), List.of(at));
  }

  private static boolean sees(Player player, BlockObstacles obstacles, List<Vec> points) {
    Vec lowest = eyes(player).findFirst().orElseThrow();
    BlockObstacles overhead = obstacles.outside(WorldBox.spanning(lowest, lowest).grow(INSET));
    return eyes(player)
        .filter(eye -> !overhead.block(lowest, eye))
        .anyMatch(eye -> points.stream().anyMatch(point -> !obstacles.block(eye, point)));
  }

  private static BlockObstacles obstacles(Player player, WorldBox target) {
    WorldBox area = target;
    for (Vec eye : eyes(player).toList()) {
      area = area.including(eye);
    }
    return BlockObstacles.toSight(player.getInstance(), area);
  }

  private static Stream<Vec> eyes(Player player) {
    double scale = player.getAttributeValue(Attribute.SCALE);
    return EYE_HEIGHTS.stream()
        .map(height -> player.getPosition().asVec().add(0, height * scale, 0));
  }
}
