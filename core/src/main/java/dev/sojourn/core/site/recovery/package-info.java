/** The one way that a site ends. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.recovery;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
