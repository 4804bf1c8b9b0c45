/**
 * A dungeon's layout for one seed, with its arrival point, triggers and gates resolved. Generating
 * one is slow, so it runs off the tick thread; the result is immutable and safe on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.layout;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
