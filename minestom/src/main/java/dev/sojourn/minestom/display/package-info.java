/** Labels, glowing blocks and particles. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.display;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
