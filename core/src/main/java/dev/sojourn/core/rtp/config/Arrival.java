package dev.sojourn.core.rtp.config;

import dev.sojourn.formats.document.Node;
import java.util.Optional;

/**
 * What a player sees and hears on landing.
 *
 * @param sound the id of a sound of the game or of a resource pack
 */
public record Arrival(boolean title, boolean actionBar, Optional<String> sound) {
  static final Arrival STANDARD =
      new Arrival(true, false, Optional.of("minecraft:entity.enderman.teleport"));

  /** These effects, overridden by those that an {@code arrival} section sets. */
  Arrival overriddenBy(Node section) {
    return new Arrival(
        section.get("title").bool().or(title),
        section.get("action-bar").bool().or(actionBar),
        section
            .get("sound")
            .id()
            .optional()
            .or(() -> sound)
            .filter(id -> !id.equals("minecraft:none")));
  }
}
