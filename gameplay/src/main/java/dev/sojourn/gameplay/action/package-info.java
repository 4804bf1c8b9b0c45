/**
 * Script actions, and those of them that need no dungeon. An action is an immutable record, which
 * is read off the tick thread and run on it.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.action;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
