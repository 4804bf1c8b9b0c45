/**
 * From a connection to a player who has their belongings. Minestom gives each login a virtual
 * thread, which may wait.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.login;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
