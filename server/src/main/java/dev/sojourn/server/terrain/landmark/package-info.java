/**
 * Features that are built on levelled ground, and the helpers that place them. A {@code
 * LandmarkBlockPlacer} belongs to one thread; the rest is immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.landmark;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
