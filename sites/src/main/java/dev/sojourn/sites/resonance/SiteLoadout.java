package dev.sojourn.sites.resonance;

import java.util.Optional;

/**
 * What a player brings to an activation, which decides its resonance.
 *
 * @param attunement empty with no charm or relic in the off hand
 * @param identification the level of their knowledge
 */
public record SiteLoadout(
    Optional<RelicAttunement> attunement, SitePosture posture, int identification) {}
