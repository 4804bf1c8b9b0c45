/**
 * The script actions that only a dungeon has. They change the stored run; mobs, gates and portals
 * are projections of that. An action is an immutable record, which is read off the tick thread and
 * run on it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.action;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
