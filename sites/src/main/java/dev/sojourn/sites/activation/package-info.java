/** Activating a site. Every site starts through this package. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.activation;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
