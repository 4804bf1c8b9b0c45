/** Vanilla block behaviour that dungeons need and Minestom does not implement. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.block;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
