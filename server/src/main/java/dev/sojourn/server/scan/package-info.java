/**
 * Surveys a saved world with no server running. Workers read the files, and the calling thread
 * hears what they find, in order.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.scan;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
