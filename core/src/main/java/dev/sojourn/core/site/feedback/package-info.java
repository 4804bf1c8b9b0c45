/**
 * The support layer: what clients see of sites. All of it is derived, and can be dropped and made
 * again. On the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.feedback;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
