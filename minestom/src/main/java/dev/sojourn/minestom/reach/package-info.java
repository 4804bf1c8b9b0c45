/** What a player can see, touch and walk to, going by the blocks in between. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.reach;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
