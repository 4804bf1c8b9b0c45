/**
 * Ends a server that cannot go on, so that whatever runs it can start it again. It ends as in a
 * crash, with no last save: memory may be half changed, and the database holds all that anyone was
 * told. Any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.watchdog;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
