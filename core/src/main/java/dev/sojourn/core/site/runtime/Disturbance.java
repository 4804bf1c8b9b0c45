package dev.sojourn.core.site.runtime;

import dev.sojourn.formats.block.BlockPos;

/**
 * A patch of contamination, or a tremor's warning mark and then its debris.
 *
 * @param born the site's {@linkplain ActiveSiteRuntime#age age} when it appeared
 */
public record Disturbance(BlockPos at, long born) {
  /** Ticks for which it shows and does no harm yet. */
  public static final int WARNING = 40;

  /** Blocks from a mark that debris hits. */
  public static final double IMPACT_RADIUS = 1.75;

  private static final int TICKS_TO_SPREAD = 160;
  private static final int WIDEST = 3;

  public boolean isRipe(long now) {
    return now - born >= WARNING;
  }

  /** How many rings of blocks a patch has around its middle. */
  public int spread(long now) {
    return (int) Math.min(WIDEST, 1 + (now - born) / TICKS_TO_SPREAD);
  }

  /** The ring that a block lies in, whatever its height. */
  public int ringOf(BlockPos block) {
    return (int) Math.round(Math.hypot(block.x() - at.x(), block.z() - at.z()));
  }
}
