/**
 * A server's life: reading and checking all that the owner gave, starting, reloading and stopping.
 * The main thread does the waiting, and hands work to the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.boot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
