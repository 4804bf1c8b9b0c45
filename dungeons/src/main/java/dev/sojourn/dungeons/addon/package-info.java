/**
 * Implements the dungeon add-on API: registering powerups and listeners, and delivering events.
 * Registration is safe on any thread; events are delivered on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.addon;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
