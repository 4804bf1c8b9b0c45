/**
 * Datapacks from folders, zips and the classpath, stacked as the game stacks them. Reading one
 * blocks on the disk; what was read is immutable and safe on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.datapack;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
