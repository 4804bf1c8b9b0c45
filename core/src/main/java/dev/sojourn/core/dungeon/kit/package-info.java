/** Kits that stay in the dungeon, and the belongings that wait outside. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.kit;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
