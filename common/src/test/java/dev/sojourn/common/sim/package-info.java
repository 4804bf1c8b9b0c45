/**
 * A simulated platform with a virtual clock. It all runs on the test's thread, so a test repeats
 * exactly. It is stricter than a real one: a call from the wrong simulated thread, or an exception
 * from a task, fails the test. Code that the test calls directly, between ticks, may touch
 * anything.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.sim;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
