/**
 * One teleport request, from Setup through Load and Teleport to Cleanup. It runs on its player's
 * thread, or on the global thread once they have left.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.teleport;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
