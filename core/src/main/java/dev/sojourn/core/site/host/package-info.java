/**
 * Which structures can bear a site, and where its anchor and nodes lie. Rules over terrain, for
 * whichever thread owns that terrain.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.host;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
