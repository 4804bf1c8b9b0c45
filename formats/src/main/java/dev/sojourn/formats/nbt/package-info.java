/**
 * Walks the game's binary tag format in place, trusting none of it. A cursor belongs to one thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.nbt;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
