/** Loot tables in the game's format. They are read off the tick, and any thread may roll one. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.loot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
