/**
 * Reading, starting, reloading and stopping the systems, in the same way on every host. Nothing
 * here blocks a tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.boot;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
