/**
 * Draws a saved world, or the picks from a region, as a map, in memory that grows with neither.
 * Chunks are sampled on a scan's workers, and all else is on the calling thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.worldmap;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
