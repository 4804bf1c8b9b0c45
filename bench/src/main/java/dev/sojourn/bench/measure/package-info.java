/**
 * What benchmarks share: a working folder, fair timing, and the table of results. Not thread-safe.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.measure;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
