/**
 * Small translations between the engine's values and Minestom's, shared by the adapters. On the
 * tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.bridge;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
