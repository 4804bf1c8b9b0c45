/**
 * The authoritative state of dungeon runs: their members, slots and progress. Runs are immutable
 * values; {@link dev.sojourn.dungeons.state.RunRepository} holds the current ones, and is used on
 * the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.state;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
