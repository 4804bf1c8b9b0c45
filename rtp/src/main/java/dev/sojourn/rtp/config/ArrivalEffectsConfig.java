package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.ConfigNode;
import java.util.Optional;

/**
 * What a player sees and hears on landing.
 *
 * @param sound the id of a sound of the game or of a resource pack
 */
public record ArrivalEffectsConfig(boolean title, boolean actionBar, Optional<String> sound) {
  static final ArrivalEffectsConfig DEFAULT =
      new ArrivalEffectsConfig(true, false, Optional.of("minecraft:entity.enderman.teleport"));

  /** These effects, overridden by those that an {@code arrival} section sets. */
  ArrivalEffectsConfig overriddenBy(ConfigNode section) {
    return new ArrivalEffectsConfig(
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
