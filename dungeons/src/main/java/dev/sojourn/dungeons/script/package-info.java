/**
 * Running scripts in a live run: their triggers, their firing history and the context of their
 * actions. Runs on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.script;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
