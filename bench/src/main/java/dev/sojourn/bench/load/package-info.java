/**
 * The real jar, and then bare Minestom, each in a JVM of its own under a swarm of protocol clients.
 * One thread plays all the clients; other threads hand it commands, and wait.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.load;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
