/**
 * How runs end and how members get out of them: deadlines, completion, failure, death and the way
 * back. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.ending;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
