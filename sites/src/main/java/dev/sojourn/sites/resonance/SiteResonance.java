package dev.sojourn.sites.resonance;

/**
 * The resonance of an activation: the effect that the activating player's loadout has on the site.
 *
 * @param pattern a key such as {@code contamination.cleanse}, which is stored on the relic
 */
public record SiteResonance(State state, String pattern) {
  public static final SiteResonance IDLE = new SiteResonance(State.DORMANT, "generic.idle");

  /** How the resonance scales pressure and rewards. */
  public enum State {
    DORMANT(1, 1),
    TUNED(0.8, 1),
    OVERLOADED(1.2, 1.5);

    private final double pace;
    private final double bounty;

    State(double pressureMultiplier, double rewardMultiplier) {
      this.pace = pressureMultiplier;
      this.bounty = rewardMultiplier;
    }

    /** Multiplies how fast stability falls and disturbances come. */
    public double pressureMultiplier() {
      return pace;
    }

    /** Multiplies loot, finds and coins. */
    public double rewardMultiplier() {
      return bounty;
    }
  }
}
