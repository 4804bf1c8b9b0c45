/**
 * The wolf that a player may keep: its record, its command, and keeping it beside them. Runs on the
 * tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.companion;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
