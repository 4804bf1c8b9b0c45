/**
 * The support layer: what clients see of sites. All of it is derived from the runtime, and can be
 * dropped and rebuilt. Tick thread only.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.feedback;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
