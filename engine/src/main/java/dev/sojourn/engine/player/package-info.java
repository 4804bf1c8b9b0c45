/** Loading the data of a joining player, in the same way on every host. Any thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
