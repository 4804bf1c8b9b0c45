package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.Map;
import java.util.Set;

/**
 * The options of a {@code trigger} marker.
 *
 * @param interval ticks between two scans of its sphere
 */
public record TriggerMarkerOptions(
    String script, double radius, FireMode fireMode, int interval, boolean lineOfSight) {
  public static final String KIND = "trigger";

  /**
   * Whether the trigger fires when a member enters its sphere, or at every scan while they stay.
   */
  public enum FireMode {
    ON_ENTER,
    WHILE_PRESENT
  }

  /**
   * Reads and validates the options, given the ids of the dungeon's scripts.
   *
   * @throws InputException with every mistake
   */
  public static ValueWithWarnings<TriggerMarkerOptions> read(
      Map<String, String> options, Set<String> scripts) {
    return MarkerOptionsReader.read(
        options,
        node ->
            new TriggerMarkerOptions(
                node.get("script").oneOf(scripts).required(),
                node.get("radius").clampedDecimal(0.5, 64).or(2.0),
                node.get("mode").oneOf(FireMode.class).or(FireMode.ON_ENTER),
                node.get("interval").clampedInteger(1, 100).or(10),
                node.get("line_of_sight").bool().or(false)));
  }
}
