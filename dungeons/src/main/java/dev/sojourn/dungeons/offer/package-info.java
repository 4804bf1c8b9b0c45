/** Powerups in play: offering them, taking a pick, and calling their hooks. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.offer;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
