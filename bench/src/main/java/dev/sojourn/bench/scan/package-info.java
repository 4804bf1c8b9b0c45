/**
 * Times the scan of real chunks against other readers, and at scale in a small heap. It is driven
 * from the main thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.scan;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
