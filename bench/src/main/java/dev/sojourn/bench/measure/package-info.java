/**
 * What benchmarks share: a place to work, fair timing, and the table of results. For one thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.measure;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
