package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.Map;
import java.util.Set;

/** The options of an {@code interact} marker. */
public record InteractMarkerOptions(String script) {
  public static final String KIND = "interact";

  /**
   * Reads and validates the options, given the ids of the dungeon's scripts.
   *
   * @throws InputException with every mistake
   */
  public static ValueWithWarnings<InteractMarkerOptions> read(
      Map<String, String> options, Set<String> scripts) {
    return MarkerOptionsReader.read(
        options, node -> new InteractMarkerOptions(node.get("script").oneOf(scripts).required()));
  }
}
