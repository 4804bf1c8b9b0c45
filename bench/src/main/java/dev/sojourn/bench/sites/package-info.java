/** What sites cost, on the simulated platform. On the benchmark's thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.sites;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
