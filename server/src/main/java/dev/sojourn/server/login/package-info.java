/**
 * Takes a new connection through login, until the player is in the world with their saved state.
 * Minestom gives each login a virtual thread, which may block.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.login;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
