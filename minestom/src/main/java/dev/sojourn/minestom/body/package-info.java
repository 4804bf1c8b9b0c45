/** A player's health and condition, and their saved form. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.body;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
