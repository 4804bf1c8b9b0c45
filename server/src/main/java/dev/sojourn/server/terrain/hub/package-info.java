/** The plaza where players spawn. Immutable; it is built on the thread that has the chunk. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.hub;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
