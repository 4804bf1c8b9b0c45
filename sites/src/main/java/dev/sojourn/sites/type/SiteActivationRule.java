package dev.sojourn.sites.type;

import dev.sojourn.gameplay.reward.Reward;

/**
 * What it takes to activate a site.
 *
 * @param range blocks from the anchor
 * @param item the material whose use activates it
 */
public record SiteActivationRule(int range, String item, Reward cost) {}
