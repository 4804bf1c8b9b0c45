/**
 * Runs the real jar and bare Minestom, each in its own JVM, under many protocol clients. One thread
 * plays all the clients; other threads hand it commands and wait.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.bench.load;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
