/**
 * The wolf that a player may keep: its record, its command, and its way of staying beside them. On
 * the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.companion;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
