/** The {@code /site} command, and the items that do the same. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
