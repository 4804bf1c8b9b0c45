/** The objectives that members work on at an active site's nodes. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.objective;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
