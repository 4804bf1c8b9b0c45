/**
 * Building rooms in the game: marks in the open world, and saving a region to a pack. Commands run
 * on the tick, and files are read and written off it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.authoring.studio;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
