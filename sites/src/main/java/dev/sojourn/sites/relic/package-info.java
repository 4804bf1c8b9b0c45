/** What players keep from sites: charms, relics and knowledge. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.relic;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
