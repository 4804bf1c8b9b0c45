/**
 * Instanced dungeons. {@link dev.sojourn.core.dungeon.Dungeons} is the way in, and this package
 * only puts the parts together. All of it runs on the tick but the planning of layouts.
 *
 * <p>To follow a run, read {@code portal.Threshold}, {@code entry.Passage}, {@code script.Actions},
 * {@code ending.Deadlines} and {@code ending.Departures}. {@code session.Sessions} is the one
 * authority, and all that players see is a {@code run.Projection} of it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
