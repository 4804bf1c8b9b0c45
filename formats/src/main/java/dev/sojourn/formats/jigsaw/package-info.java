/**
 * Plans jigsaw layouts as the game does, and turns them into blocks. Loading and planning take
 * long, so they run off the tick; their results are immutable and safe on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
