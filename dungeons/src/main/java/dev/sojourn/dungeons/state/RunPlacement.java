package dev.sojourn.dungeons.state;

import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;

/**
 * Everything needed to rebuild a run's layout and to place a player in it.
 *
 * @param fingerprint a hash of the rooms as first planned, to detect a pack that has changed since
 * @param contentHash a hash of the blocks and markers; absent in a run that 0.1.0 stored
 * @param arrival the block that an arriving player's feet are in
 * @param yaw the direction that a player faces there, in degrees
 */
public record RunPlacement(
    DungeonSlot slot,
    long seed,
    int fingerprint,
    Optional<Long> contentHash,
    BlockPos arrival,
    int yaw) {
  /** Whether a layout that has just been planned is the one that this was stored for. */
  public boolean isMatchedBy(RunPlacement planned) {
    return planned.equals(
        new RunPlacement(
            slot, seed, fingerprint, contentHash.or(planned::contentHash), arrival, yaw));
  }
}
