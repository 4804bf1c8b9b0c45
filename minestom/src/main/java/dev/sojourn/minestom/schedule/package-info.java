/** The scheduler port on Minestom's tick. Any thread may submit work. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.schedule;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
