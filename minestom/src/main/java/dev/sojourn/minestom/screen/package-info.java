/** Sidebars and toasts. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.screen;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
