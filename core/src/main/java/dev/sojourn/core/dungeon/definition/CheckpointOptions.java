package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Parsed;
import java.util.Map;

/**
 * The options of a {@code checkpoint} marker.
 *
 * @param radius in blocks, within which a member activates it; at 0 only an action does
 */
public record CheckpointOptions(double radius) {
  public static final String KIND = "checkpoint";

  /**
   * Reads and validates the options.
   *
   * @throws InputException with every mistake
   */
  public static Parsed<CheckpointOptions> read(Map<String, String> options) {
    return MarkerOptions.read(
        options, node -> new CheckpointOptions(node.get("radius").clampedDecimal(0, 64).or(3.0)));
  }
}
