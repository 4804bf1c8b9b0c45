/**
 * What an author writes: dungeons, their scripts and their markers, read from a pack and checked.
 * The values are immutable; reading touches the disk, so it stays off the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.definition;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
