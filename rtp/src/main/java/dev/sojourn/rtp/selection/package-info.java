/**
 * Picks random chunks. A region's land is one bit a chunk, in tiles that are ordered along a
 * spiral. A counting tree over the tiles turns one random number into one chunk that is not known
 * to be bad. A chunk set is immutable, and a pool is used by one thread at a time.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.rtp.selection;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
