/** How a player's loadout decides a site's resonance. Immutable values and one pure function. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.resonance;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
