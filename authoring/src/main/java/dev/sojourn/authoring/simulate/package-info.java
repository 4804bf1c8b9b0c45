/**
 * Plays layouts through with no server and no player, to find those that cannot be finished. It is
 * slow, so it stays off the tick; a simulator may be shared by any number of threads.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.authoring.simulate;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
