package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.NamespacedId;

/**
 * The options of a {@code gate} marker.
 *
 * @param block the id of the blocks that the gate is made of
 * @param step ticks between the starts of two cells
 * @param animation ticks for which a cell stays solid after its start
 */
public record GateMarkerOptions(
    @NamespacedId @Default("iron_bars") String block,
    @Clamp(min = 1, max = 40) @Default("3") int step,
    @Clamp(min = 2, max = 60) @Default("10") int animation) {
  public static final String KIND = "gate";
}
