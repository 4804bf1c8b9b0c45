/**
 * The way into a run. Nothing is stored until the player stands on its arrival, so a failure or a
 * crash on the way leaves nothing to undo but memory. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.entry;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
