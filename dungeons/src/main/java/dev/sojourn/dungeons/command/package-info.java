/** {@code /dungeon}. Its handlers run on the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
