/** Adapts Bukkit's worlds to the ports and their thread rules. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.world;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
