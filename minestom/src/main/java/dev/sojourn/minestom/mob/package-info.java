/** Hostile mobs: their NBT, their pathfinding and their attacks. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.mob;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
