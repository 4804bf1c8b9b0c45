/** Sites on the simulated platform, and a player who works them. On the test's thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.sim;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
