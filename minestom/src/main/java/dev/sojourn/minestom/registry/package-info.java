/** The Registries port on Minestom. Any thread, and no server need be running. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.registry;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
