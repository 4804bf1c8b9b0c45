/**
 * What all three systems know of a player: their stored records, coins and cooldowns, and what they
 * are doing now. Change a player's records on that player's owner.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
