/**
 * Scripts at work: what fires them, their replay memory, and their actions. An action only changes
 * the session; mobs, gates and portals follow from it. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.script;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
