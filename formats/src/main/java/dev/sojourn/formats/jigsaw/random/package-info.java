/**
 * Random numbers that match the game's exactly. A generator is for one thread; weighted lists are
 * immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.random;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
