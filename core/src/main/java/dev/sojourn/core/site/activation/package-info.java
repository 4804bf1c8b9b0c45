/** The one way that a site starts. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.activation;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
