/** Reads and checks the mobs that a definition names, off the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.mob;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
