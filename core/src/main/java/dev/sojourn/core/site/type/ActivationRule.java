package dev.sojourn.core.site.type;

import dev.sojourn.core.reward.Reward;

/**
 * What it takes to activate a site.
 *
 * @param range blocks from the anchor
 * @param item the material whose use activates it
 */
public record ActivationRule(int range, String item, Reward cost) {}
