/** Trees, plants and snow. Keeps no state, and runs on the thread that has the chunk. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.flora;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
