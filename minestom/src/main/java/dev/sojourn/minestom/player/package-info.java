/**
 * Players from joining to quitting: commands, teleports, damage, deaths and what their clients see.
 * On the tick, unless a port says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
