package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.Map;

/**
 * The options of a {@code checkpoint} marker.
 *
 * @param radius in blocks, within which a member activates it; at 0 only an action does
 */
public record CheckpointMarkerOptions(double radius) {
  public static final String KIND = "checkpoint";

  /**
   * Reads and validates the options.
   *
   * @throws InputException with every mistake
   */
  public static ValueWithWarnings<CheckpointMarkerOptions> read(Map<String, String> options) {
    return MarkerOptionsReader.read(
        options,
        node -> new CheckpointMarkerOptions(node.get("radius").clampedDecimal(0, 64).or(3.0)));
  }
}
