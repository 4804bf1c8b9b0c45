/**
 * Dungeon definitions, with their scripts and marker options, read from datapacks and validated.
 * Reading is slow, so it runs off the tick thread; the results are immutable. {@link
 * dev.sojourn.dungeons.definition.DungeonRegistry} holds the current ones, on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.definition;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
