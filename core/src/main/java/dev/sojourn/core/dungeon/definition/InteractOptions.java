package dev.sojourn.core.dungeon.definition;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Parsed;
import java.util.Map;
import java.util.Set;

/** The options of an {@code interact} marker. */
public record InteractOptions(String script) {
  public static final String KIND = "interact";

  /**
   * Reads and validates the options, given the ids of the dungeon's scripts.
   *
   * @throws InputException with every mistake
   */
  public static Parsed<InteractOptions> read(Map<String, String> options, Set<String> scripts) {
    return MarkerOptions.read(
        options, node -> new InteractOptions(node.get("script").oneOf(scripts).required()));
  }
}
