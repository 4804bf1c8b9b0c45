/**
 * The shape, climate and soil of the generated world. A {@code PositionalRandom} or a {@code
 * ChunkTerrainColumns} belongs to one thread; the rest is immutable.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.terrain.land;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
