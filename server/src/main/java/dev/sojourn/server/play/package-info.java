/**
 * The ordinary gameplay that Minestom leaves to a server: the starter kit, chat, teleport commands,
 * building and operators' tools. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.play;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
