/**
 * Running scripts: their triggers, firing history and actions. An action only changes the stored
 * run; mobs, gates and portals are projections of that. Runs on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.script;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
