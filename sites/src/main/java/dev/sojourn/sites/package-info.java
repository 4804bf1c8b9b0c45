/**
 * Sites: timed events on the ruins of a world. A survey writes the ledger, activation creates a
 * runtime, pressure and objectives advance it, feedback shows it and recovery ends it. It runs on
 * the tick thread, and needs a platform with the gameplay ports.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.sites;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
