package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.Parsed;
import java.util.Map;
import java.util.Set;

/**
 * What a {@code trigger} marker says.
 *
 * @param interval ticks between two scans of its sphere
 */
public record TriggerOptions(
    String script, double radius, When when, int interval, boolean lineOfSight) {
  public static final String KIND = "trigger";

  /** Which scans fire it. */
  public enum When {
    ON_ENTER,
    WHILE_PRESENT
  }

  /**
   * Reads them for a dungeon with these scripts.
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
