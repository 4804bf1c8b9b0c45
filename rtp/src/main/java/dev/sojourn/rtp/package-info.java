/**
 * Random teleport. {@link dev.sojourn.rtp.RandomTeleport} opens the regions and provides {@code
 * /rtp}. It is started and closed on the global thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
