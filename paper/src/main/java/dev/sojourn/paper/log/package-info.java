/** Routes the plugin's shaded copy of SLF4J to its Bukkit logger. Any thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.log;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
