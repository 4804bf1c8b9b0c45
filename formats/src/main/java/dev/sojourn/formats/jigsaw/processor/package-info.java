/**
 * Processors, which change a template's blocks as it is placed. They are pure and safe on any
 * thread; a reader belongs to the thread that loads the packs.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.processor;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
