/**
 * Money for teleport fares, entry fees, site costs and rewards. {@link
 * dev.sojourn.common.economy.Economy} is the port; call it on the player's thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.economy;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
