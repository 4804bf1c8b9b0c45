/**
 * Lends kits to members, and stores their own belongings until they leave. Runs on the tick thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.dungeons.kit;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
