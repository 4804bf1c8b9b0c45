package dev.sojourn.sites.resonance;

import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Matches;

/**
 * The resonance of an activation: the effect that the activating player's loadout has on the site.
 */
public record SiteResonance(
    State state,
    @Doc("A key such as contamination.cleanse, which is stored on the relic.")
        @Matches(regex = "[a-z0-9_.-]{1,64}", otherwise = "is not a key such as tremor.brace")
        String pattern) {
  public static final SiteResonance IDLE = new SiteResonance(State.DORMANT, "generic.idle");

  /** How the resonance scales pressure and rewards. */
  public enum State {
    DORMANT(1, 1),
    TUNED(0.8, 1),
    OVERLOADED(1.2, 1.5);

    private final double pressureMultiplier;
    private final double rewardMultiplier;

    State(double pressureMultiplier, double rewardMultiplier) {
      this.pressureMultiplier = pressureMultiplier;
      this.rewardMultiplier = rewardMultiplier;
    }

    /** Multiplies how fast stability falls and disturbances come. */
    public double pressureMultiplier() {
      return pressureMultiplier;
    }

    /** Multiplies loot, finds and coins. */
    public double rewardMultiplier() {
      return rewardMultiplier;
    }
  }
}
