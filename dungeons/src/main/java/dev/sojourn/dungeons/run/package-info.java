/**
 * Live runs: placing their layouts, finding and paying their members, and ticking their
 * projections. Runs on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.run;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
