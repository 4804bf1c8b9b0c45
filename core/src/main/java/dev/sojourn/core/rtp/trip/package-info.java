/**
 * One request, from Setup through Load and Teleport to Cleanup. A trip belongs to its player's
 * owner, and to the global one once they have left.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.rtp.trip;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
