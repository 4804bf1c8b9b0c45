/**
 * Fighting, hunger and environmental damage, for a server that has none of its own. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.combat;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
