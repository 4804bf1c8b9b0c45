/**
 * Our own copy of Adventure, which Paper's does not know and Spigot has none of, in the forms that
 * all three servers take. Any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.text;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
