/**
 * The player data that all three systems share: stored records, coins, cooldowns and the current
 * activity. Change a player's records on that player's thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
