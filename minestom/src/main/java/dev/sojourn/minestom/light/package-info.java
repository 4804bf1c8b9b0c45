/**
 * Chunks that carry their own light, and the upkeep of that light. It is computed off the tick,
 * from copies of the blocks; the tick only hands out finished updates.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.light;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
