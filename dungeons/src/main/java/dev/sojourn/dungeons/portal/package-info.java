/**
 * Places that a player stands in to be taken somewhere: the gateways into dungeons, and the return
 * portals out of them. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.portal;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
