/**
 * Ending a site, and resuming one after a restart. Every site ends through this package. Tick
 * thread only.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.recovery;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
