/**
 * What the files of sites and dungeons write alike: names, items and mobs, and the binder that
 * checks their ids. Files are read off the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.definition;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
