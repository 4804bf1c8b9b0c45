/**
 * The everyday rules that Minestom leaves to a server: the kit, the way home, doors, building and
 * operators' tools. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.play;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
