/**
 * What stands on levelled ground, how it is scattered and the means to build it. A {@code Mason}
 * belongs to one thread; the rest is immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.landmark;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
