/**
 * Reading, starting, reloading and stopping the systems: the same for Sojourn's own server and one
 * that embeds it. The calling thread blocks where needed, and hands work to the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.runtime.boot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
