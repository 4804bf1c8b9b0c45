/**
 * Reads a world's region files, and never writes them. Everything here reads the disk, so it runs
 * off the tick. The folder classes are safe on any thread; a reader is for one thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.anvil;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
