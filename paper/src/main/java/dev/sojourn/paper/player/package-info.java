/** Bukkit's players, their events and their menus, with the ports' threads. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
