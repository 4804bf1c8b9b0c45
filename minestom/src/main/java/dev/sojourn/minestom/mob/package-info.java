/**
 * Hostile mobs: what authors make of them, how they find their way, and how they fight. On the
 * tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.mob;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
