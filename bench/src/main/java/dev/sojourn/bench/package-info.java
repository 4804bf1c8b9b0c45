/** Runs a benchmark by name, on the main thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
