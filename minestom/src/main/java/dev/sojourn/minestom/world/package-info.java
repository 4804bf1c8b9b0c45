/**
 * Worlds on Minestom: loading, tickets and unloading, temporary blocks and the overlay. Any thread
 * may call in. Chunks are built off the tick, and announced and unloaded on it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.world;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
