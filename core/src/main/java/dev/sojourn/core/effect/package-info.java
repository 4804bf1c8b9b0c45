/** The status effects that runs and sites give players, and their end. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.effect;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
