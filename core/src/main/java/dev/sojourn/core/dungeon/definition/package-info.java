/**
 * Dungeon definitions, with their scripts and marker options, read from datapacks and validated.
 * Reading is slow, so it runs off the tick thread; the results are immutable.
 * {@link dev.sojourn.core.dungeon.definition.Definitions} holds the current ones, on the tick
 * thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.definition;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
