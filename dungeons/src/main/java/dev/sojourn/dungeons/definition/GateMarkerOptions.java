package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.ValueWithWarnings;
import java.util.Map;

/**
 * The options of a {@code gate} marker.
 *
 * @param block the id of the blocks that the gate is made of
 * @param step ticks between the starts of two cells
 * @param animation ticks for which a cell stays solid after its start
 */
public record GateMarkerOptions(String block, int step, int animation) {
  public static final String KIND = "gate";

  /**
   * Reads and validates the options.
   *
   * @throws InputException with every mistake
   */
  public static ValueWithWarnings<GateMarkerOptions> read(Map<String, String> options) {
    return MarkerOptionsReader.read(
        options,
        node ->
            new GateMarkerOptions(
                node.get("block").id().or("minecraft:iron_bars"),
                node.get("step").clampedInteger(1, 40).or(3),
                node.get("animation").clampedInteger(2, 60).or(10)));
  }
}
