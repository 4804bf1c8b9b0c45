/** What an active site does to its members: decay, disturbances and guardians. Tick thread only. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.site.pressure;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
