/** All of a host's ports together, for the engine's wiring. Any thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.platform.host;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
