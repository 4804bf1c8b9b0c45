/** Bukkit's worlds as the ports' worlds, with the ports' threads. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.world;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
