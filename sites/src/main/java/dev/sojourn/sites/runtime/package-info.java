/**
 * The runtime layer: the state of each active site, its indexes and its checkpoint. Tick thread
 * only.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.runtime;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
