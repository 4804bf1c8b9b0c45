/**
 * Entering a run: requests, ready checks, the queue and admission. Nothing is stored until the
 * player has arrived, so a failure or a crash on the way leaves no record to undo. Runs on the tick
 * thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.entry;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
