/** The {@code /site} command. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.command;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
