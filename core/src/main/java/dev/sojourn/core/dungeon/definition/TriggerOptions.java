package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.Parsed;
import java.util.Map;
import java.util.Set;

/**
 * The options of a {@code trigger} marker.
 *
 * @param interval ticks between two scans of its sphere
 */
public record TriggerOptions(
    String script, double radius, When when, int interval, boolean lineOfSight) {
  public static final String KIND = "trigger";

  /**
   * Whether the trigger fires when a member enters its sphere, or at every scan while they stay.
   */
  public enum When {
    ON_ENTER,
    WHILE_PRESENT
  }

  /**
   * Reads and validates the options, given the ids of the dungeon's scripts.
   *
   * @throws InputException with every mistake
   */
  public static Parsed<TriggerOptions> read(Map<String, String> options, Set<String> scripts) {
    return MarkerOptions.read(
        options,
        node ->
            new TriggerOptions(
                node.get("script").oneOf(scripts).required(),
                node.get("radius").clampedDecimal(0.5, 64).or(2.0),
                node.get("mode").oneOf(When.class).or(When.ON_ENTER),
                node.get("interval").clampedInteger(1, 100).or(10),
                node.get("line_of_sight").bool().or(false)));
  }
}
