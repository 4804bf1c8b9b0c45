/**
 * The side of the add-on API that Sojourn implements: what was registered, and the events told to
 * it. Registration is on any thread, and events on the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.addon;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
