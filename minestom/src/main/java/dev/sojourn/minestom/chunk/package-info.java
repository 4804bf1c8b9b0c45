/**
 * Translates blocks, biomes and block entities between Sojourn's names and Minestom's registries.
 * Any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.chunk;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
