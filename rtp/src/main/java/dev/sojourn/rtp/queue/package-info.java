/**
 * Keeps each region's spots ready. Picked chunks pass through the backlog, are searched for spots
 * for the cold queue, and are then loaded ("warmed") for the hot queue. Start reading at {@link
 * dev.sojourn.rtp.queue.RegionQueueManager}. Any thread may take a hot spot; everything else runs
 * on the global thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.queue;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
