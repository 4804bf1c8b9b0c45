/** Measures what the check of a player's move costs. On the main thread, with no tick running. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.movement;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
