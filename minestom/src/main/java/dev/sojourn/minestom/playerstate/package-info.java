/** A player's health, effects and inventory, and their saved form. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.playerstate;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
