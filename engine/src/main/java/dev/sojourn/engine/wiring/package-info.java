/**
 * Where teleport, sites and dungeons are each plugged into the server. Only these classes see the
 * whole {@link dev.sojourn.engine.wiring.SharedServices}; they hand each part of a system just what
 * it needs.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.wiring;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
