/**
 * The engine's ports on Minestom, put together. They work on the tick, unless a port says
 * otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
