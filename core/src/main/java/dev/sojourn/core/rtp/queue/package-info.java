/**
 * Keeps each region's spots ready: picks pass through the backlog, are scouted into the cold queue,
 * and are warmed into the hot one. Start at {@link dev.sojourn.core.rtp.queue.Supply}. Any thread
 * may take a hot spot; all else belongs to the global owner.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.rtp.queue;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
