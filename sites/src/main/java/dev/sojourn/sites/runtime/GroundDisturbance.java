package dev.sojourn.sites.runtime;

import dev.sojourn.formats.block.BlockPos;

/**
 * A patch of contamination, or a tremor's warning mark and then its debris.
 *
 * @param createdAt the site's {@linkplain ActiveSiteRuntime#age age} when it appeared
 */
public record GroundDisturbance(BlockPos at, long createdAt) {
  /** Ticks for which it shows and does no harm yet. */
  public static final int WARNING_TICKS = 40;

  /** Blocks from a mark that debris hits. */
  public static final double IMPACT_RADIUS = 1.75;

  private static final int TICKS_TO_SPREAD = 160;
  private static final int MAX_RINGS = 3;

  public boolean isHarmful(long now) {
    return now - createdAt >= WARNING_TICKS;
  }

  /** How many rings of blocks a patch has around its middle. */
  public int spread(long now) {
    return (int) Math.min(MAX_RINGS, 1 + (now - createdAt) / TICKS_TO_SPREAD);
  }

  /** The ring that a block lies in, whatever its height. */
  public int ringOf(BlockPos block) {
    return (int) Math.round(Math.hypot(block.x() - at.x(), block.z() - at.z()));
  }
}
