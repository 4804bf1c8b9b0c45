/**
 * The ports that every platform implements, and the values that they take and return.
 *
 * <p>Each chunk, each player and the global state has one tick thread that may touch it. On
 * Minestom that is one thread at a time for all three; on Folia they are separate threads. Each
 * method names the thread that may call it, and {@link dev.sojourn.platform.Scheduler} moves work
 * between them.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.platform;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
