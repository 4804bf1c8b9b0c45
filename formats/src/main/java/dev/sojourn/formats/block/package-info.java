/**
 * Coordinates and block states, as every format and platform shares them. The values are immutable
 * and safe on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.block;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
