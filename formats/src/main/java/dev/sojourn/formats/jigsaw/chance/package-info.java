/**
 * The game's random numbers, draw for draw. A generator belongs to one thread; weights are
 * immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.chance;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
