package dev.sojourn.minestom.movement;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts every setback, and logs few enough of them that a cheat cannot flood the log. */
final class SetbackLog {
  private static final Logger LOG = LoggerFactory.getLogger(SetbackLog.class);
  private static final Tag<Long> LOGGED_AT = Tag.Transient("sojourn-setback-logged-at");
  private static final long QUIET_TIME = Duration.ofSeconds(10).toNanos();

  private final LongSupplier nanoTime;
  private final LongAdder count = new LongAdder();

  SetbackLog(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  void record(Player player, MovementViolation violation, Point to) {
    count.increment();
    long now = nanoTime.getAsLong();
    Long loggedAt = player.getTag(LOGGED_AT);
    if (loggedAt == null || now - loggedAt >= QUIET_TIME) {
      player.setTag(LOGGED_AT, now);
      LOG.warn(
          "{} was put back: they {}, from {} to {} in {}",
          player.getUsername(),
          violation.description(),
          format(player.getPosition()),
          format(to),
          player.getInstance().getDimensionName());
    }
  }

  long count() {
    return count.sum();
  }

  private static String format(Point point) {
    return String.format(Locale.ROOT, "%.3f %.3f %.3f", point.x(), point.y(), point.z());
  }
}
