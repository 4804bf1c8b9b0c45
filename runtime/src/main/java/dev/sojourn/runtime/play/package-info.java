/** What a dungeon needs of the everyday rules that Minestom leaves to a server. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.runtime.play;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
