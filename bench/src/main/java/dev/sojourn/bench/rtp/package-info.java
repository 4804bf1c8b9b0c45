/**
 * Measures random teleport under real clients, against the usual retry approach. The server runs in
 * this process, so that its ticks can be watched; the clients run in another.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.rtp;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
