/** What an active site does to its members: decay, disturbances and guardians. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites.pressure;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
