/**
 * The geometry of a region: its outline on the map, and how landings spread over it. All of it is
 * immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.shape;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
