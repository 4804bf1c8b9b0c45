package dev.sojourn.core.site.resonance;

/**
 * The resonance of an activation: the effect that the activating player's loadout has on the site.
 *
 * @param pattern a key such as {@code contamination.cleanse}, which is stored on the relic
 */
public record Resonance(State state, String pattern) {
  public static final Resonance IDLE = new Resonance(State.DORMANT, "generic.idle");

  /** How the resonance scales pressure and rewards. */
  public enum State {
    DORMANT(1, 1),
    TUNED(0.8, 1),
    OVERLOADED(1.2, 1.5);

    private final double pace;
    private final double bounty;

    State(double pace, double bounty) {
      this.pace = pace;
      this.bounty = bounty;
    }

    /** Multiplies how fast stability falls and disturbances come. */
    public double pace() {
      return pace;
    }

    /** Multiplies loot, finds and coins. */
    public double bounty() {
      return bounty;
    }
  }
}
