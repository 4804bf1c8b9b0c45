/**
 * Parts of the ports for a guest on a server that another program runs, such as a plugin: they turn
 * the little that such a host offers into what the ports promise. Each type names its threads.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.platform.guest;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
