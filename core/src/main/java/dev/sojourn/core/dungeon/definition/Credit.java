package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.reward.Reward;
import java.util.Optional;

/**
 * What a run pays, and to whom.
 *
 * @param reward for completing it
 * @param offline whether members who are offline get this reward, and those of scripts
 */
public record Credit(Optional<Reward> reward, boolean offline) {}
