package dev.sojourn.minestom.reach;

import dev.sojourn.platform.Scheduler;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.tag.Tag;

/** Where a living entity has been in the last second, and so where a lagging client may show it. */
public final class EntityPositionHistory {
  private static final int TICKS_APART = 2;
  private static final int KEPT = Scheduler.TICKS_PER_SECOND / TICKS_APART;

  /** In blocks: an entity that was farther away than this has been teleported since. */
  private static final double FARTHEST = 8;

  private static final Tag<Deque<Pos>> HISTORY = Tag.Transient("sojourn:recent_positions");

  private EntityPositionHistory() {}

  /** Called on each of an entity's ticks. */
  public static void record(Entity entity) {
    if (!(entity instanceof LivingEntity) || entity.getAliveTicks() % TICKS_APART != 0) {
      return;
    }
    Deque<Pos> history = entity.getTag(HISTORY);
    if (history == null) {
      history = new ArrayDeque<>();
      entity.setTag(HISTORY, history);
    }
    history.addFirst(entity.getPosition());
    if (history.size() > KEPT) {
      history.removeLast();
    }
  }

  /** The present one first. */
  public static List<WorldBox> hitboxes(Entity entity) {
    Pos now = entity.getPosition();
    return Stream.concat(
            Stream.of(now), Stream.ofNullable(entity.getTag(HISTORY)).flatMap(Deque::stream))
        .filter(at -> at.distance(now) <= FARTHEST)
        .map(at -> WorldBox.of(entity.getBoundingBox(), at))
        .distinct()
        .toList();
  }
}
