/**
 * Converts text from the plugin's shaded copy of Adventure to the forms that all three servers
 * accept. Paper's Adventure is a different copy, and Spigot has none. Any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.text;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
