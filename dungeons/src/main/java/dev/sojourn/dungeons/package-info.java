/**
 * Instanced dungeons. {@link dev.sojourn.dungeons.DungeonService} is the entry point, and this
 * package only wires the subpackages together. Everything runs on the tick thread except layout
 * planning.
 *
 * <p>To follow a run, read {@code entry.GatewayEntryDetector}, {@code entry.EntryPipeline}, {@code
 * script.ActionServices}, {@code ending.RunDeadlineChecker} and {@code ending.RunExitService}.
 * {@code state.RunRepository} holds the authoritative state, and everything that players see is a
 * {@code run.RunProjection} of it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
