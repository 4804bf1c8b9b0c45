/**
 * Draws maps and plans as PNG files, with no display and no installed font. A picture belongs to
 * one thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.drawing;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
