/**
 * Checks each move that a client reports against the blocks and the player's abilities, and puts
 * the player back if the game could not have made it. It does not replay the game's physics. It
 * keeps upper limits that assume the best inputs, so an honest client is always inside them. On the
 * player's tick, unless a class says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.movement;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
