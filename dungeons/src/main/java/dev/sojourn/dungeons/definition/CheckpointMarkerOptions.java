package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;

/**
 * The options of a {@code checkpoint} marker.
 *
 * @param radius in blocks, within which a member activates it; at 0 only an action does
 */
public record CheckpointMarkerOptions(@Clamp(min = 0, max = 64) @Default("3") double radius) {
  public static final String KIND = "checkpoint";
}
