package dev.sojourn.core.site.type;

import dev.sojourn.core.reward.Reward;

/**
 * What it takes to wake a site.
 *
 * @param range blocks from the anchor
 * @param item the material whose use wakes it
 */
public record ActivationRule(int range, String item, Reward cost) {}
