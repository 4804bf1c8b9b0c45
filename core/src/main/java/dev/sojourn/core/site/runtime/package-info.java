/**
 * The runtime layer: the one state of each active site, its indexes and its checkpoint. On the
 * tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.runtime;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
