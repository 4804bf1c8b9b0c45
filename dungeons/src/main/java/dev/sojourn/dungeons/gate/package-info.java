/** Gates as they open. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.gate;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
