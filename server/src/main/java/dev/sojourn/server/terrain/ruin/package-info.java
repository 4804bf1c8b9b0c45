/** The ruins that host sites. Immutable; each is built on the thread that has the chunk. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.ruin;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
