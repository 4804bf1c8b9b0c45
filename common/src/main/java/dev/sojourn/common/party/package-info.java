/** Groups of players who take on sites and dungeons together. Runs on the global thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.party;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
