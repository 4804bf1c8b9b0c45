/** How a player's loadout answers a site. Immutable values and one pure function. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.resonance;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
