/** Draws a layout from above, level by level. Each picture is made on one thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.floorplan;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
