/** What members do to an active site: the work at its nodes. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.objective;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
