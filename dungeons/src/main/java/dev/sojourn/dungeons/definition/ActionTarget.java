package dev.sojourn.dungeons.definition;

import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;

/**
 * Where an action happens.
 *
 * @param marker a name: the marker in the piece that fired the script, or else the nearest
 * @param offset from that marker or, without one, from the run's origin
 */
public record ActionTarget(Optional<String> marker, BlockPos offset) {
  /**
   * The kind of the marker at which players arrive. As a marker name, it means the arrival point in
   * any layout.
   */
  public static final String ENTRY = "entry";
}
