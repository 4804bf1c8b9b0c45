/**
 * Gives players the status effects of runs and sites, and removes them afterwards. Runs on the tick
 * thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.effect;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
