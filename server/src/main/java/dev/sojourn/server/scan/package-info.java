/**
 * Surveys a saved world with no server running. Workers read the files, and the calling thread
 * receives their results, in order.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.scan;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
