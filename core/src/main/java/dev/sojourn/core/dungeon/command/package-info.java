/** {@code /dungeon}. Its handlers run on the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
