/**
 * Random teleport under real clients, beside the usual way of doing it. The server runs in this
 * process, so that its ticks can be watched; the clients run in another.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.rtp;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
