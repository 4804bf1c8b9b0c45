/**
 * A dungeon's layout for one seed, with its arrival, triggers and gates worked out. Drafting is
 * slow, so it stays off the tick; a blueprint is immutable and safe on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.layout;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
