package dev.sojourn.sites.type;

import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.sites.resonance.RelicAttunement;
import java.util.Optional;

/**
 * A site's rewards, and when it can be activated again.
 *
 * @param loot for completing it
 * @param finds for each objective done, on a retreat
 * @param knowledge for each objective done
 * @param renewalTicks until a completed site can be activated again; empty for never
 * @param cooldownTicks likewise for a collapsed one
 */
public record SiteRecoveryRule(
    Relic relic,
    Reward loot,
    Reward finds,
    int knowledge,
    Optional<Integer> renewalTicks,
    Optional<Integer> cooldownTicks) {
  /** The relic's material and attunement. */
  public record Relic(String item, RelicAttunement attunement) {}
}
