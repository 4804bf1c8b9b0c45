/**
 * Commands as a tree that any platform drives with a raw line. The registry is safe on any thread;
 * handlers and choices run on the caller's, which for a player is the player's owner.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
