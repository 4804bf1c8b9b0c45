package dev.sojourn.rtp.shape;

/** How a chunk's chance depends on how far out it lies: 0 at the inner edge, 1 at the outer. */
public enum RadialDistribution {
  /** Every chunk is as likely as any other. */
  FLAT,
  /** A bell around the halfway mark, with both edges three deviations away. */
  NORMAL,
  /** Falls from the inner edge, to about a twentieth at the outer. */
  EXPONENTIAL;

  /** The relative chance: at most 1, and never under 1 in 100. */
  double weight(double out) {
    return switch (this) {
      case FLAT -> 1;
      case NORMAL -> Math.exp(-18 * (out - 0.5) * (out - 0.5));
      case EXPONENTIAL -> Math.exp(-3 * out);
    };
  }

  /** The greatest weight between two relative distances. */
  double peak(double from, double to) {
    return weight(Math.clamp(this == NORMAL ? 0.5 : 0, from, to));
  }
}
