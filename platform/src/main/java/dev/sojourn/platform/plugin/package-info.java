/**
 * Building blocks for implementing the ports in a plugin, where another program runs the server.
 * They turn the host's limited API into what the ports promise. Each type names its threads.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.platform.plugin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
