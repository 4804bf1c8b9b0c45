/** The core's commands for Minestom's players and for the console. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
