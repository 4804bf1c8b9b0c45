/**
 * Measures the choice of chunks: the time of a pick and a mark, and the room that learned land
 * takes. On the main thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.pick;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
