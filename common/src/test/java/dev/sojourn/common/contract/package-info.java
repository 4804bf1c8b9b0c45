/**
 * Contract tests for the ports. Each adapter extends these classes, and so does the simulation,
 * which keeps the two alike. The test's thread drives the ticks.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.contract;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
