/**
 * Kills the real jar under real clients, which hold it to all that it has told them. The clients
 * and their ledgers are in {@code e2e/bench/crash}.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.crash;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
