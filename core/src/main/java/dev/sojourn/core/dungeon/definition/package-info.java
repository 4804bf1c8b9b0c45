/**
 * What an author writes: dungeons, their scripts and their markers, read from packs and checked.
 * Reading is slow, so it stays off the tick, and what it gives is immutable. {@link
 * dev.sojourn.core.dungeon.definition.Definitions} holds the current ones, on the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.definition;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
