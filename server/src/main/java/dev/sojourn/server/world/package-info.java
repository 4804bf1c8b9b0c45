/**
 * Which world a server plays on, and where its spawn is. Both are decided as the server starts, off
 * the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.world;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
