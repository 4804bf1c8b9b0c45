/** Groups of players who take on sites and dungeons together. On the global owner. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.party;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
