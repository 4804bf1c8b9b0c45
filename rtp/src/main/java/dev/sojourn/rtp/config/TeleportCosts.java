package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.ConfigNode;
import java.time.Duration;

/** What a teleport costs a player, in time and in money. */
public record TeleportCosts(Duration cooldown, Duration warmup, long price) {
  public static final TeleportCosts FREE = new TeleportCosts(Duration.ZERO, Duration.ZERO, 0);
  static final TeleportCosts DEFAULT = new TeleportCosts(Duration.ofSeconds(30), Duration.ZERO, 0);

  /** These costs, overridden by those that the section sets. */
  TeleportCosts overriddenBy(ConfigNode section) {
    return new TeleportCosts(
        section
            .get("cooldown")
            .duration()
            .check(time -> time.compareTo(Duration.ofDays(365)) <= 0, "is longer than a year")
            .or(cooldown),
        section
            .get("warmup")
            .duration()
            .check(time -> time.compareTo(Duration.ofMinutes(10)) <= 0, "is longer than 10m")
            .or(warmup),
        section.get("price").longInteger(0, Long.MAX_VALUE).or(price));
  }
}
