/**
 * Kills the real server jar while real clients play, and checks that everything it confirmed to
 * them survives. The clients and their checks are in {@code e2e/bench/crash}.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.crash;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
