/**
 * The authoritative state of dungeon runs: their members, slots and progress. Runs are immutable
 * values; {@link dev.sojourn.core.dungeon.session.Sessions} holds the current ones, and is used on
 * the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.session;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
