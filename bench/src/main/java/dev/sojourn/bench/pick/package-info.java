/**
 * Measures the choice of chunks for random teleports: the time to pick one and to mark one bad, and
 * the memory that known bad chunks take. Runs on the main thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.pick;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
