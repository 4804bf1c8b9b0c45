/**
 * Which structures can hold a site, and where its anchor and nodes lie. It runs on whichever thread
 * may read the terrain.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.placement;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
