/**
 * A command tree that any platform can run from a raw command line. The registry is safe on any
 * thread. Handlers and suggestions run on the caller's thread, which for a player is the player's
 * thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
