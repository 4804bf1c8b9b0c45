/**
 * Upgrades that last for one run: those that are built in, and how an offer is drawn. The values
 * are immutable, and hooks run on the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.powerup;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
