/** Adapts Bukkit's players, their events and their menus to the ports and their thread rules. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.player;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
