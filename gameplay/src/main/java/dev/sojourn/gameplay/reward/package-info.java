/**
 * Rewards for players: granted once, and kept until they fit in the inventory. Runs on the tick
 * thread of a host that supports inventories.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.gameplay.reward;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
