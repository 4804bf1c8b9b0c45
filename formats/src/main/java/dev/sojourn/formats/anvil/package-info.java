/**
 * Reads a world's region files, and never writes them. Everything here reads the disk, so it runs
 * off the tick. Folders are safe on any thread; a reader belongs to one.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.anvil;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
