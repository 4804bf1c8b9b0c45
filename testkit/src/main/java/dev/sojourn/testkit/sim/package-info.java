/**
 * A platform with a virtual clock, all on the test's thread, so that a run repeats exactly. It is
 * stricter than a real one: a call from the wrong owner, or an exception from a task, fails the
 * test. Code that the test calls directly, between ticks, may touch anything.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.testkit.sim;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
