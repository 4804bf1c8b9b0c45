/**
 * Runs the engine inside a server that is already up, and whose start and logins it never holds
 * back. On the global thread, unless a method says otherwise.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.plugin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
