/**
 * The server's lifecycle: reading and validating the owner's files, starting, reloading and
 * stopping. The main thread blocks where needed, and hands work to the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.boot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
